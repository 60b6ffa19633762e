<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>Pair free cards that add up to 13. Free, offline, and with no account.

Released under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL version 3.</source>
        <extracomment>{qt}: a version number.</extracomment>
        <translation>将点数之和为13的可用牌配对。免费、离线，无需账号。

以MIT许可证发布。依据LGPL第3版使用Qt {qt}和PySide6。</translation>
    </message>
    <message>
        <source>The translations are model-translated. No native speaker has reviewed them.</source>
        <translation>译文由AI模型翻译，未经母语人士审校。</translation>
    </message>
    <message>
        <source>About Links Solitaire</source>
        <translation>关于Links Solitaire</translation>
    </message>
    <message>
        <source>Open Data Folder</source>
        <translation>打开数据文件夹</translation>
    </message>
    <message>
        <source>No file manager answered. Your games are kept in:</source>
        <translation>文件管理器没有响应。你的对局保存在：</translation>
    </message>
    <message>
        <source>Paste it into the page that is opening in your browser.</source>
        <translation>请粘贴到浏览器即将打开的页面中。</translation>
    </message>
    <message>
        <source>Paste it into a message to whoever gave you the game.</source>
        <translation>请粘贴到消息中，发给向你提供本游戏的人。</translation>
    </message>
    <message>
        <source>A report with the version, your system and this game is copied.</source>
        <translation>已复制报告，内含版本、系统信息和当前对局。</translation>
    </message>
</context>
<context>
    <name>AdviceNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>The coach cannot tell yet. Try a few moves later.</source>
        <translation>教练目前还看不准。走几步再试试吧。</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>{grade}: {move}</source>
        <extracomment>{grade}: a move's grade, such as Mistake. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{grade}：{move}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>悔一步</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>退回</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A button: stop playing the solution.</extracomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Playing a winning line.</source>
        <translation>正在演示一种赢法。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Your links: {links}.</source>
        <extracomment>{links}: a list of pairs.</extracomment>
        <translation>你的连线：{links}。</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Backed up to “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>已备份到“{name}”。</translation>
    </message>
    <message>
        <source>On another computer, open it with Game → Restore.</source>
        <translation>在另一台电脑上，可通过“游戏”→“恢复”打开。</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>未备份任何内容。</translation>
    </message>
    <message>
        <source>Lose what “{name}” holds?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>要舍弃“{name}”中的内容吗？</translation>
    </message>
    <message>
        <source>To lose nothing, restore it first or choose another name.</source>
        <translation>若不想丢失内容，请先恢复它，或换个名称。</translation>
    </message>
    <message>
        <source>To lose nothing, choose another name.</source>
        <translation>若不想丢失内容，请换个名称。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>“{name}” could not be restored, and nothing has changed.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>无法恢复“{name}”，未做任何更改。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>要恢复此备份吗？</translation>
    </message>
    <message>
        <source>Its last game is from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>其中最后一局的日期是{date}。</translation>
    </message>
    <message>
        <source>Whatever this computer lacks is added, and nothing is deleted.</source>
        <translation>只会补上这台电脑缺少的内容，不会删除任何内容。</translation>
    </message>
    <message>
        <source>Also use its settings</source>
        <translation>同时使用其中的设置</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>The settings could not be restored.</source>
        <translation>无法恢复设置。</translation>
    </message>
    <message>
        <source>Added: {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>已添加：{contents}。</translation>
    </message>
    <message numerus="yes">
        <source>Brought up to date: %Ln game(s).</source>
        <translation>
            <numerusform>已更新%Ln局游戏。</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer already had all its games.</source>
        <translation>其中的对局在这台电脑上都已存在。</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>备份已恢复。</translation>
    </message>
    <message>
        <source>It holds {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>其中有{contents}。</translation>
    </message>
    <message>
        <source>It holds no game yet.</source>
        <translation>其中还没有对局。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln局游戏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson(s)</source>
        <translation>
            <numerusform>%Ln节课程</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved puzzle(s)</source>
        <translation>
            <numerusform>%Ln道已解谜题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stop(s) of the Journey</source>
        <translation>
            <numerusform>旅程中的%Ln关</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message>
        <source>The game of the calendar</source>
        <translation>日历显示的游戏</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未玩</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>See</source>
        <extracomment>A button: look at a daily deal that is won.</extracomment>
        <translation>查看</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>★ Every day won</source>
        <translation>★ 每天都获胜</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>A J Q K</source>
        <extracomment>Only a screen reader says the names. The signs in the corners of the ace, jack, queen and king: one character each, with spaces between. The ace may be 1.</extracomment>
        <translation>A J Q K</translation>
    </message>
    <message>
        <source>ace of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花A</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块A</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃A</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃A</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花2</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块2</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃2</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花3</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块3</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃3</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花4</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块4</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃4</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花5</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块5</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃5</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花6</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块6</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃6</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花7</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块7</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃7</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花8</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块8</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃8</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花9</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块9</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃9</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花10</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块10</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃10</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花J</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块J</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃J</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃J</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花Q</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块Q</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃Q</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃Q</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>梅花K</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>方块K</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>红桃K</translation>
    </message>
    <message>
        <source>king of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>黑桃K</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>A</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>J</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>Q</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>K</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Only a screen reader says the names. What parts the items of a list that has no “and”.</extracomment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>ChooseDealDialog</name>
    <message>
        <source>Choose a Deal</source>
        <translation>选择牌局</translation>
    </message>
    <message>
        <source>Deal &amp;number:</source>
        <translation>牌局编号(&amp;N)：</translation>
    </message>
    <message>
        <source>From 1 to 2,147,483,647. A number always gives the same cards.</source>
        <translation>范围为1至2,147,483,647。同一编号总是发出同样的牌。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>&amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>旅程(&amp;J)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stop</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>下一关(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>新牌局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Level and Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>难度与规则(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>每日挑战(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Back to Your Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>返回原对局(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Choose Deal…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>选择牌局(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Restart Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>重开本局(&amp;R)</translation>
    </message>
    <message>
        <source>Change &amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>切换游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>进度(&amp;P)</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>备份(&amp;U)…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>恢复(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>自定规则(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;House Rules: {rules}…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu. {rules}: a list of house rules.</extracomment>
        <translation>自定规则：{rules}(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>复制对局(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Deal &amp;Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>复制牌局编号(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>粘贴对局或编号(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;Count</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>计数(&amp;C)</translation>
    </message>
    <message>
        <source>Cards &amp;to Come</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>待翻的牌(&amp;T)</translation>
    </message>
    <message>
        <source>Cards &amp;Seen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>见过的牌(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>显示解法(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>One-Minute &amp;Lesson</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>一分钟教程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>Send &amp;Feedback</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>发送反馈(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;About Links Solitaire</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>关于Links Solitaire(&amp;A)</translation>
    </message>
    <message>
        <source>Nothing to train today. Your own mistakes come back here on later days.</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>今天没有可训练的内容。你的失误日后会在这里重现。</translation>
    </message>
</context>
<context>
    <name>CountStrip</name>
    <message>
        <source>The count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Cards to Come</source>
        <translation>待翻的牌</translation>
    </message>
    <message>
        <source>Cards to Come: the ranks that are still in the stock</source>
        <translation>待翻的牌：牌堆里还剩的点数</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>The chips below count the pairs to make between two piles. At ×0, save those cards for the ones that you draw.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>下方的计数表示列与列之间还要配几对。显示×0时，请把这些牌留着，配之后翻出的牌。</translation>
    </message>
    <message>
        <source>{pair}: all four pairs are made.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}：四对都已配完。</translation>
    </message>
    <message>
        <source>{pair}: make none inside the piles. The stock and waste need them all.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}：不要在列与列之间配对，全都要留给牌堆和废牌堆。</translation>
    </message>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>
            <numerusform>{pair}：列与列之间还要配%n对。</numerusform>
        </translation>
    </message>
    <message>
        <source>The piles have no {wanted} left for one {rank} in the stock or the waste.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>牌堆或废牌堆里有一张{rank}，各列已没有{wanted}可与它配对。</translation>
    </message>
    <message>
        <source>Still in the stock: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>牌堆里还有：{ranks}。</translation>
    </message>
    <message>
        <source>Click the stock to draw its top card, the one that shows whole.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>点击牌堆，翻出最上面那张完整露出的牌。</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>牌堆已空。</translation>
    </message>
    <message>
        <source>The stock holds, in some order: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>牌堆里有（顺序不定）：{ranks}。</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Won at the first try</source>
        <translation>首次尝试即获胜</translation>
    </message>
    <message>
        <source>Won at try {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}次尝试获胜</translation>
    </message>
    <message>
        <source>First try lost</source>
        <translation>首次尝试失败</translation>
    </message>
    <message>
        <source>After its day</source>
        <translation>事后补玩</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <extracomment>{share}: a percentage.</extracomment>
        <translation>准确率{share}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>First try: won before its day</source>
        <translation>首次尝试：提前获胜</translation>
    </message>
    <message numerus="yes">
        <source>First try: %n card(s) left</source>
        <translation>
            <numerusform>首次尝试：剩%n张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>First try: solved by the coach</source>
        <translation>首次尝试：由教练解出</translation>
    </message>
    <message>
        <source>no undos</source>
        <translation>未撤销</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>未用提示</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>撤销%n次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>提示%n次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Designs</name>
    <message>
        <source>Rings</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Lattice</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>格纹</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>圣甲虫</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>马赛克</translation>
    </message>
    <message>
        <source>Koi</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>锦鲤</translation>
    </message>
    <message>
        <source>Crossed keys</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>交叉钥匙</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>日出</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>孔雀</translation>
    </message>
    <message>
        <source>Moons</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>月相</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Wine</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>沙色</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>碧湖</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>森林</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>午夜</translation>
    </message>
    <message>
        <source>Nile</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>尼罗河</translation>
    </message>
    <message>
        <source>Temple</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>神庙</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>End your first try at this daily deal?</source>
        <translation>要结束本次每日挑战的首次尝试吗？</translation>
    </message>
    <message>
        <source>Your first try is the day’s result.</source>
        <translation>首次尝试就是当天的成绩。</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>重开</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续玩</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>剩%n张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {points}</source>
        <extracomment>{points}: a number.</extracomment>
        <translation>得分：{points}</translation>
    </message>
    <message>
        <source>Best {figure}</source>
        <extracomment>{figure}: a score or a time.</extracomment>
        <translation>最佳{figure}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>剩余牌数</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>牌桌上还剩%n张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>重开</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>No more pairs can come</source>
        <translation>已无牌可配</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>无牌可走</translation>
    </message>
    <message>
        <source>This game was already won, so it adds nothing to your statistics.</source>
        <translation>这局之前已经赢过，不再计入统计。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>返回原对局</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>That is one way to win it.</source>
        <translation>这是其中一种赢法。</translation>
    </message>
    <message>
        <source>It does not count against you.</source>
        <translation>这局不算你输。</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>退回</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Daily deal won!</source>
        <translation>每日挑战成功！</translation>
    </message>
    <message>
        <source>Deal of {date} won!</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>{date}的挑战成功！</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <extracomment>{level}: a level's name, such as Easy.</extracomment>
        <translation>试试“{level}”</translation>
    </message>
    <message>
        <source>Copied. It gives away no card.</source>
        <translation>已复制，不会泄露任何一张牌。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>The stock and the waste are both empty.</source>
        <translation>牌堆和废牌堆都空了。</translation>
    </message>
    <message>
        <source>{first} + {second} is {total}, not 13.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name. {total}: a number.</extracomment>
        <translation>{first} + {second}等于{total}，不是13。</translation>
    </message>
    <message>
        <source>The stock is empty: there is only one pass.</source>
        <translation>牌堆已空：只能翻一轮。</translation>
    </message>
    <message>
        <source>There is no need to draw: spaces fill by themselves.</source>
        <translation>无需翻牌：空位会自动补上。</translation>
    </message>
    <message>
        <source>This game has no redeal.</source>
        <translation>本游戏不能重翻。</translation>
    </message>
    <message>
        <source>The stock is not empty yet.</source>
        <translation>牌堆还没有翻完。</translation>
    </message>
    <message>
        <source>The stock is empty: a redeal must come first.</source>
        <translation>牌堆已空：请先重翻。</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>刚才已是牌堆的最后一轮。</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>这局已经赢了。</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}被压住了。</translation>
    </message>
    <message>
        <source>{card} is still in the stock.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}还在牌堆里。</translation>
    </message>
    <message>
        <source>{card} has already left the table.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}已经不在牌桌上了。</translation>
    </message>
    <message>
        <source>{card} needs a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}需要一张搭档。</translation>
    </message>
    <message>
        <source>A king needs no partner: just click it.</source>
        <translation>K不需要搭档，直接点击即可。</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>{line}: a line's number. {cause}: a sentence, or a system's own words.</extracomment>
        <translation>第{line}行：{cause}</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Links Solitaire and are left as they are. You can play, but nothing will be saved.</source>
        <translation>你保存的对局来自更新版本的Links Solitaire，已原样保留。你仍可以玩，但不会保存任何内容。</translation>
    </message>
    <message>
        <source>An older Links Solitaire is still open. Please close that window, so that your saved games can be brought up to date.</source>
        <translation>旧版Links Solitaire仍在运行。请关闭那个窗口，以便更新你保存的对局。</translation>
    </message>
    <message>
        <source>Games cannot be saved for now: {folder} is full, read-only or busy. Play on, and they will be saved as soon as they can be.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>暂时无法保存对局：{folder}已满、只读或正被占用。你可以继续玩，恢复正常后会自动保存。</translation>
    </message>
    <message>
        <source>Your saved games could not be used ({cause}) and are left as they are. You can play, but this game may not be saved.</source>
        <extracomment>{cause}: a sentence, or a system's own words.</extracomment>
        <translation>无法使用你保存的对局（{cause}），它们已原样保留。你仍可以玩，但本局可能无法保存。</translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were repaired, and none is lost: %n game(s).</source>
        <translation>
            <numerusform>你保存的对局已修复，共%n局，无一丢失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were damaged, and %n game(s) could be rescued.</source>
        <translation>
            <numerusform>你保存的对局已损坏，成功找回%n局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved games were damaged, so a new history has begun.</source>
        <translation>你保存的对局已损坏，因此已开始新的历史记录。</translation>
    </message>
    <message>
        <source>The old file is kept as {name}, in {folder}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {folder}: a folder's path.</extracomment>
        <translation>旧文件保留在{folder}中，名为{name}。</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland).
On a machine with no screen, install xvfb and use xvfb-run, or use links-cli.</source>
        <translation>Links Solitaire无法打开显示设备。请从桌面会话（X11或Wayland）启动。
在没有屏幕的机器上，请安装xvfb并使用xvfb-run，或改用links-cli。</translation>
    </message>
    <message>
        <source>Links Solitaire needs the system library {library}.</source>
        <extracomment>{library}: a file's name.</extracomment>
        <translation>Links Solitaire需要系统库{library}。</translation>
    </message>
    <message>
        <source>Links Solitaire cannot load one of its parts. Please install the game again.</source>
        <translation>Links Solitaire无法加载某个组件。请重新安装游戏。</translation>
    </message>
    <message>
        <source>Something went wrong, and Links Solitaire has to close.</source>
        <translation>出现问题，Links Solitaire必须关闭。</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>详情见{path}。</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>“{name}” could not be opened.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>无法打开“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>无法保存“{name}”。</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>已保存为“{name}”。</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>deal-{number}</source>
        <extracomment>A file's name. {number}: a number.</extracomment>
        <translation>牌局-{number}</translation>
    </message>
    <message>
        <source>game</source>
        <extracomment>A file's name.</extracomment>
        <translation>对局</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>对局已复制。</translation>
    </message>
    <message>
        <source>The deal number is copied.</source>
        <translation>牌局编号已复制。</translation>
    </message>
    <message>
        <source>What you pasted could not be opened.</source>
        <translation>无法打开你粘贴的内容。</translation>
    </message>
    <message>
        <source>You had played on since then, so this is an undo. Redo goes forward.</source>
        <translation>你在那之后又走了几步，所以这相当于撤销。点“重做”可以前进。</translation>
    </message>
    <message>
        <source>Links games (*.links)</source>
        <translation>Links对局 (*.links)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Replace “{name}”?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>要替换“{name}”吗？</translation>
    </message>
    <message>
        <source>There is already a file of that name in this folder.</source>
        <translation>此文件夹中已有同名文件。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Ready to play</source>
        <translation>随时开始</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>每日</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>剩%n张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>无牌可走</translation>
    </message>
    <message>
        <source>Today’s Deal</source>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Today: {stars}</source>
        <extracomment>{stars}: a number of stars, or a row of them.</extracomment>
        <translation>今天：{stars}</translation>
    </message>
    <message>
        <source>Today’s deal of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}的今日牌局</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>King Tut</source>
        <translation>图坦卡蒙</translation>
    </message>
    <message>
        <source>Thirteens</source>
        <translation>凑十三</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Best</source>
        <extracomment>A move's grade. They go Best, Good, Inaccuracy, Mistake, Blunder, as in chess.</extracomment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好招</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>严重失误</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move}使你的胜率从{best}降到{chance}。</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}, and loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move}使你的胜率从{best}降到{chance}，而且按这局的牌序会输。</translation>
    </message>
    <message>
        <source>{move} keeps your chance at {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move}使你的胜率保持在{chance}。</translation>
    </message>
    <message>
        <source>{move} gives {chance}, close to the best, {best}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage. {best}: the best figure, such as 62%.</extracomment>
        <translation>{move}的胜率为{chance}，接近最佳的{best}。</translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}会输掉这局。</translation>
    </message>
    <message>
        <source>{move} keeps the game winnable.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}之后，这局仍然能赢。</translation>
    </message>
    <message>
        <source>{move} leaves every card a partner.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}之后，每张牌都还有搭档。</translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n次严重失误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n次失误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n步欠佳</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>With this rule and those above, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>用上这条和前面的诀窍，模拟玩家能赢下{rate}%的随机牌局。</translation>
    </message>
    <message>
        <source>Kings need no partner</source>
        <translation>K不需要搭档</translation>
    </message>
    <message>
        <source>A king is worth 13. When it is free, one click removes it.</source>
        <translation>K算13点。只要它可用，点一下就能消除。</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>两张可用牌，凑成13</translation>
    </message>
    <message>
        <source>The last card of each pile is free. Click one and then its partner, or drag one onto the other. Suits do not matter, and nothing moves between piles.</source>
        <translation>每列的最后一张是可用牌。先点一张，再点它的搭档，或把一张拖到另一张上。花色不限，牌不能在列与列之间移动。</translation>
    </message>
    <message>
        <source>One pass through the stock</source>
        <translation>牌堆只翻一轮</translation>
    </message>
    <message>
        <source>Click the stock to turn a card onto the waste. The top card of the waste is free, and can pair with a pile card only. You win when all 52 cards are gone.</source>
        <translation>点击牌堆，把一张牌翻到废牌堆。废牌堆顶上的牌可用，但只能与列中的牌配对。消除全部52张牌即获胜。</translation>
    </message>
    <message>
        <source>Watch the count</source>
        <translation>留意计数</translation>
    </message>
    <message>
        <source>Pick a pile’s free card</source>
        <translation>选取某列的可用牌</translation>
    </message>
    <message>
        <source>Pick the waste’s free card</source>
        <translation>选取废牌堆的可用牌</translation>
    </message>
    <message>
        <source>D or Space</source>
        <translation>D或空格键</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Read out the pile under the cursor</source>
        <translation>朗读光标所在的列</translation>
    </message>
    <message>
        <source>Read out the count</source>
        <translation>朗读计数</translation>
    </message>
    <message>
        <source>Read out what the stock holds</source>
        <translation>朗读牌堆里有哪些牌</translation>
    </message>
    <message>
        <source>Seven piles and one pass. A game of skill, with odds and a coach.</source>
        <translation>七列牌，只翻一轮。比的是技巧，还有胜率和教练相助。</translation>
    </message>
    <message>
        <source>You win when the pyramid is gone.</source>
        <translation>清空金字塔即获胜。</translation>
    </message>
    <message>
        <source>A card of the pyramid is free once both cards that lie on it are gone. Click one and then its partner, or drag one onto the other.</source>
        <translation>金字塔中的牌，在压着它的两张牌都消除后即可用。先点一张，再点它的搭档，或把一张拖到另一张上。</translation>
    </message>
    <message>
        <source>Look at what a card covers</source>
        <translation>看看牌下压着什么</translation>
    </message>
    <message>
        <source>A card can never pair with one under it, so this 4 needs another 9. Before you use a partner up, see whether some card needs it more.</source>
        <translation>一张牌永远无法与自己压着的牌配对，所以这张4需要另一张9。用掉搭档之前，先看看有没有别的牌更需要它。</translation>
    </message>
    <message>
        <source>Pick the free card that has this digit on its badge</source>
        <translation>选取角标为该数字的可用牌</translation>
    </message>
    <message>
        <source>Draw, or redeal</source>
        <translation>翻牌或重翻</translation>
    </message>
    <message>
        <source>Read out the card under the cursor, and what it lies on</source>
        <translation>朗读光标处的牌及它压着的牌</translation>
    </message>
    <message>
        <source>Read out the whole pyramid</source>
        <translation>朗读整座金字塔</translation>
    </message>
    <message>
        <source>Read out the cards seen, and the passes</source>
        <translation>朗读见过的牌和轮数</translation>
    </message>
    <message>
        <source>Here no other card lies on the 9, so it can leave with the 4.</source>
        <translation>这里没有别的牌压着9，所以它可以和4一起消除。</translation>
    </message>
    <message>
        <source>Pair that card with one that it covers</source>
        <translation>将这张牌与它压着的牌配对</translation>
    </message>
    <message>
        <source>The digit again</source>
        <translation>再按一次该数字</translation>
    </message>
    <message>
        <source>Pick the stock’s card</source>
        <translation>选取牌堆的牌</translation>
    </message>
    <message>
        <source>The top cards of the stock and the waste are both free, and can pair with each other. Draw moves a card to the waste.</source>
        <translation>牌堆和废牌堆顶上的牌都可用，也可以互相配对。“翻牌”会把一张牌移到废牌堆。</translation>
    </message>
    <message>
        <source>Three cards at a time</source>
        <translation>每次三张</translation>
    </message>
    <message>
        <source>Each draw turns three cards, and only the top one is free. You may redeal as often as you like. Taking a card from the waste changes which ones the next pass brings to the top.</source>
        <translation>每次翻出三张牌，只有最上面的一张可用。重翻次数不限。从废牌堆取走一张牌，会改变下一轮翻到顶上的牌。</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Each pair or king scores 5. From the bottom up, a cleared row adds 25, 50, 75, 100, 150, 250 and 500.</source>
        <translation>每消除一对或一张K得5分。从下往上，每清空一行依次加25、50、75、100、150、250和500分。</translation>
    </message>
    <message>
        <source>Take pairs as they come</source>
        <translation>见对就消</translation>
    </message>
    <message>
        <source>Remove free kings, and take any pair with a pyramid card. Otherwise draw.</source>
        <translation>消除可用的K，以及任何含金字塔牌的一对。都没有就翻牌。</translation>
    </message>
    <message>
        <source>That way, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>这样玩，模拟玩家能赢下{rate}%的随机牌局。</translation>
    </message>
    <message>
        <source>The classic: clear the pyramid in three passes of the stock.</source>
        <translation>经典玩法：在牌堆翻完三轮之前清空金字塔。</translation>
    </message>
    <message>
        <source>A harder pyramid: three cards at a time, as often as you like.</source>
        <translation>更难的金字塔：每次翻三张，轮数不限。</translation>
    </message>
    <message>
        <source>Ten cards and no wrong moves. A quick game against the clock.</source>
        <translation>十张牌，怎么走都不会错。来一局，比比速度。</translation>
    </message>
    <message>
        <source>All ten cards are free. Click one and then its partner, or drag one onto the other. Suits do not matter.</source>
        <translation>十张牌全都可用。先点一张，再点它的搭档，或把一张拖到另一张上。花色不限。</translation>
    </message>
    <message>
        <source>Spaces fill by themselves</source>
        <translation>空位自动补牌</translation>
    </message>
    <message>
        <source>The stock refills each space at once. You win when all 52 cards are gone, and are stuck when none of the ten has a partner.</source>
        <translation>牌堆会立刻补满空位。消除全部52张牌即获胜；十张牌都没有搭档时，就卡住了。</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>与时间赛跑</translation>
    </message>
    <message>
        <source>No choice changes how a deal ends, so you cannot go wrong. Winnable deals always come out: see how fast you can find the pairs.</source>
        <translation>怎么选都不影响结局，所以不会走错。“有解”的牌局总能消完，看看你找对子有多快。</translation>
    </message>
    <message>
        <source>Pick a card of the upper row, of the lower row</source>
        <translation>选取上排、下排的牌</translation>
    </message>
    <message>
        <source>Read out the card under the cursor</source>
        <translation>朗读光标处的牌</translation>
    </message>
    <message>
        <source>Read out the size of the stock</source>
        <translation>朗读牌堆的张数</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}的玩法</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How to Win</source>
        <translation>获胜诀窍</translation>
    </message>
    <message>
        <source>The Six Pairs</source>
        <translation>六种配对</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>An ace is worth 1, a jack 11, a queen 12 and a king 13.</source>
        <translation>A算1点，J算11点，Q算12点，K算13点。</translation>
    </message>
    <message>
        <source>Read out the free cards</source>
        <translation>朗读可用牌</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>方向键、Enter</translation>
    </message>
    <message>
        <source>Move the cursor, and pick the card under it</source>
        <translation>移动光标，选取光标处的牌</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drop the selection, or put away a hint or a review</source>
        <translation>取消选择，或收起提示或复盘</translation>
    </message>
    <message>
        <source>L, or right-drag</source>
        <translation>L或右键拖动</translation>
    </message>
    <message>
        <source>Pencil a link to a partner. Press again for the next, or for none</source>
        <translation>用铅笔连线到搭档。再按一次换下一张，或取消连线</translation>
    </message>
    <message>
        <source>Move the pencil to a covered card</source>
        <translation>把铅笔移到被压住的牌上</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun: the coach's advice.</extracomment>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>New deal, restart</source>
        <translation>新牌局、重开</translation>
    </message>
    <message>
        <source>Daily deal, deal by number</source>
        <translation>每日挑战、按编号选牌局</translation>
    </message>
    <message>
        <source>Home, next stop</source>
        <translation>主页、下一关</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>旅程地图</translation>
    </message>
    <message>
        <source>Train, progress</source>
        <translation>训练、进度</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右方向键</translation>
    </message>
    <message>
        <source>Step through a review, or through Show Me</source>
        <translation>逐步查看复盘或“演示”</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>In a review, go to a key moment</source>
        <translation>复盘时跳到关键时刻</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>The odds favour {move}, but this stock punishes it.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>按概率该选{move}，但按这局的牌序会吃亏。</translation>
    </message>
    <message>
        <source>No move wins: the game was lost at move {number}.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>怎么走都赢不了：第{number}步时就已输了。</translation>
    </message>
    <message>
        <source>The choice hardly matters here.</source>
        <translation>这里怎么选都差不多。</translation>
    </message>
    <message>
        <source>Pair {card} with {partner}, not {other}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}. {other}: a card's sign.</extracomment>
        <translation>让{card}配{partner}，别配{other}。</translation>
    </message>
    <message>
        <source>{partner} needs it more.</source>
        <extracomment>{partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{partner}更需要它。</translation>
    </message>
    <message>
        <source>That wins more often than {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>这样比{move}更容易赢。</translation>
    </message>
    <message>
        <source>Avoid {move}: its count is 0, so the stock and the waste need them.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>别选{move}：它的计数为0，牌堆和废牌堆需要这两张牌。</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} is needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>别选{move}：{card}要留给{partner}。</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} must go with {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>别选{move}：{card}必须配{partner}。</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>教练没能算出结果。</translation>
    </message>
    <message>
        <source>As the cards fell, {move} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>按这局的牌序，{move}才能赢。</translation>
    </message>
    <message>
        <source>This deal cannot be won, whatever you play.</source>
        <translation>这个牌局无解，怎么走都赢不了。</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, by {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>这局输在第{number}步的{move}。</translation>
    </message>
    <message>
        <source>The game was lost at move {number} by bad luck: {move} was sound.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>这局输在第{number}步，是运气不好：{move}本身没有错。</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, when you drew.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>这局输在第{number}步的翻牌。</translation>
    </message>
    <message>
        <source>{move} broke the count, and lost the game at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>第{number}步的{move}破坏了计数，输掉了这局。</translation>
    </message>
    <message>
        <source>Now {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>现在，{lock}。</translation>
    </message>
    <message>
        <source>{move} loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>按这局的牌序，{move}会输。</translation>
    </message>
    <message>
        <source>{move} broke the count: the stock or the waste needed both cards.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}破坏了计数：牌堆或废牌堆需要这两张牌。</translation>
    </message>
    <message>
        <source>After {move}, {lock}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>{move}之后，{lock}。</translation>
    </message>
    <message>
        <source>{move} used up {card}, which was needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{move}用掉了{card}，而它本该留给{partner}。</translation>
    </message>
    <message>
        <source>The draw buried {card}, and gave up {run}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>这次翻牌埋住了{card}，错过了{run}。</translation>
    </message>
    <message>
        <source>{move} changed the cards that later passes turn up.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}改变了后面几轮翻出的牌。</translation>
    </message>
    <message>
        <source>{move} loses with this stock, and {better} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {better}: a move, as {move}.</extracomment>
        <translation>按这局的牌序，{move}会输，{better}能赢。</translation>
    </message>
    <message>
        <source>Avoid {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>别选{move}。</translation>
    </message>
    <message>
        <source>{move} was sound, but it loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}本身没有错，但按这局的牌序会输。</translation>
    </message>
    <message>
        <source>Pair {first} with {second}.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>将{first}与{second}配对。</translation>
    </message>
    <message>
        <source>Remove {king}.</source>
        <extracomment>{king}: a king's sign.</extracomment>
        <translation>消除{king}。</translation>
    </message>
    <message>
        <source>Draw until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>继续翻牌，直到可以走{move}。</translation>
    </message>
    <message>
        <source>Redeal, and go on until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>先重翻，再继续翻牌，直到可以走{move}。</translation>
    </message>
    <message>
        <source>Redeal.</source>
        <translation>请重翻。</translation>
    </message>
    <message>
        <source>Draw.</source>
        <translation>请翻牌。</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星级</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Won with the coach’s help, or from the moves of a file.</source>
        <translation>借助教练或文件中的走法获胜。</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The deals that you play will be listed here.</source>
        <translation>你玩过的牌局会列在这里。</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>重玩(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message numerus="yes">
        <source>Attempt {number}: {result}, %n move(s)</source>
        <extracomment>{number}: a number. {result}: such as Won or Lost.</extracomment>
        <translation>
            <numerusform>第{number}次尝试：{result}，%n步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePresenter</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>主页</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>训练</translation>
    </message>
    <message numerus="yes">
        <source>{questions}, %n from your own games</source>
        <extracomment>{questions}: a text such as “8 questions”.</extracomment>
        <translation>
            <numerusform>{questions}，其中%n道来自你的对局</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {questions} answered</source>
        <extracomment>{done}: a number. {questions}: a text such as “8 questions”.</extracomment>
        <translation>共{questions}，已答{done}道</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今天已完成</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>再练一些</translation>
    </message>
    <message>
        <source>Train today: {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>今日训练：{game}</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <extracomment>{won}: a number.</extracomment>
        <translation>
            <numerusform>{won}/%n座奖杯</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Your way so far</source>
        <translation>你一路走来的足迹</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>One pass</source>
        <translation>一轮</translation>
    </message>
    <message>
        <source>The waste is never turned over.</source>
        <translation>废牌堆不能重翻。</translation>
    </message>
    <message>
        <source>Two passes</source>
        <translation>两轮</translation>
    </message>
    <message>
        <source>You may turn the waste over once.</source>
        <translation>废牌堆可以重翻一次。</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>三轮</translation>
    </message>
    <message>
        <source>You may turn the waste over twice, as is standard.</source>
        <translation>废牌堆可以重翻两次，这是标准规则。</translation>
    </message>
    <message>
        <source>Endless passes</source>
        <translation>不限轮数</translation>
    </message>
    <message>
        <source>You may turn the waste over as often as you like.</source>
        <translation>废牌堆可以重翻任意多次。</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>全部52张</translation>
    </message>
    <message>
        <source>To win, clear the stock and the waste as well as the pyramid.</source>
        <translation>除了金字塔，还要清空牌堆和废牌堆才算赢。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>叠牌配对</translation>
    </message>
    <message>
        <source>A free card may also pair with a card that it alone covers.</source>
        <translation>可用牌也可以与只被它一张压着的牌配对。</translation>
    </message>
    <message>
        <source>Open stock</source>
        <translation>牌堆明牌</translation>
    </message>
    <message>
        <source>The stock lies face up, in its order. With nothing hidden, there is no luck.</source>
        <translation>牌堆按顺序正面朝上摆开。没有暗牌，也就不靠运气。</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House Rules of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}的自定规则</translation>
    </message>
    <message>
        <source>Each set of rules has its own statistics. Daily deals, the Journey and Train keep the standard rules.</source>
        <translation>每套规则单独统计。每日挑战、旅程和训练仍使用标准规则。</translation>
    </message>
    <message>
        <source>New Deal picks one of those, unless you choose Any deal.</source>
        <translation>除非选择“随机”，否则“新牌局”会从其中挑一局。</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Standard Rules</source>
        <translation>标准规则</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffle(s) in 100 can be won.</source>
        <translation>
            <numerusform>每洗牌100次，有%n次是能赢的。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>English</source>
        <extracomment>The name that NSIS gives your language, such as German or SimpChinese. If it has none, keep English.</extracomment>
        <translation>SimpChinese</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>Continue Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>继续第{number}关</translation>
    </message>
    <message>
        <source>Play Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>开始第{number}关</translation>
    </message>
    <message>
        <source>Play the Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>开始课程</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>第{number}关</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>下一课</translation>
    </message>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {stars}: a number of stars, or a row of them.</extracomment>
        <translation>
            <numerusform>{stars}/%n颗星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {won}: a number.</extracomment>
        <translation>
            <numerusform>已过{won}/%n关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTile</name>
    <message>
        <source>The Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}章</translation>
    </message>
    <message>
        <source>You have won every stop</source>
        <translation>你已通过所有关卡</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>地图</translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s) to go</source>
        <translation>
            <numerusform>还剩%n关</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Something went wrong in Links Solitaire.</source>
        <translation>Links Solitaire出现了问题。</translation>
    </message>
    <message>
        <source>Your moves are kept. The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>你走过的每一步都已保存。详情见{path}。</translation>
    </message>
    <message>
        <source>Links Solitaire has been updated.</source>
        <translation>Links Solitaire已更新。</translation>
    </message>
    <message>
        <source>Restart it to use the new version. Your game is kept.</source>
        <translation>重启即可使用新版本。你的对局会保留。</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>This one opens as soon as you have.</source>
        <extracomment>As soon as you have closed the older window.</extracomment>
        <translation>关闭后，这个版本就会立即打开。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The bright card at the end of each pile is free. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>每列末端亮着的那张是可用牌。两张可用牌加起来是13，就能一起消除：先点6，再点7。</translation>
    </message>
    <message>
        <source>A king is worth 13 alone. One click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>K自己就是13点，点一下就能消除。</translation>
    </message>
    <message>
        <source>The face-down cards are the stock, and you go through it only once. Click it to turn a card onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>背面朝上的牌是牌堆，只能翻一轮。点击它，把一张牌翻到废牌堆。</translation>
    </message>
    <message>
        <source>The top card of the waste is free too. Drag the 8 onto the 5.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>废牌堆顶上的牌也可用。把8拖到5上。</translation>
    </message>
    <message>
        <source>Now the idea that wins games. The count, below, is how many pairs the piles can spare. For 4 + 9 it is 0: the stock needs both. So draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>制胜的关键来了：下方的计数表示列与列之间还能配几对。4 + 9的计数是0，这两张要留给牌堆，所以请翻牌。</translation>
    </message>
    <message>
        <source>A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>翻出的牌只能与列中的牌配对。这张9需要你留下的那张4。</translation>
    </message>
    <message>
        <source>And this 4 needs the 9 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>而这张4需要你留下的那张9。</translation>
    </message>
    <message>
        <source>The count shows 1 for A + Q, so this pair is yours to make inside the piles. An ace is 1 and a queen is 12.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>A + Q的计数是1，所以这一对可以在列与列之间配。A算1点，Q算12点。</translation>
    </message>
    <message>
        <source>Which partner you take often decides the game. Nothing pairs yet, so draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>选哪张搭档，往往决定输赢。现在还没有可配的牌，先翻牌吧。</translation>
    </message>
    <message>
        <source>This 8 can take either 5. One covers nothing, and the other covers two cards. Take the 5 from the taller pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这张8配哪张5都行。一张下面没有牌，另一张压着两张。选较长那列的5。</translation>
    </message>
    <message>
        <source>The lone 5 is in nobody’s way, so it can wait. Draw again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>落单的5不挡任何牌，可以等等。再翻一张。</translation>
    </message>
    <message>
        <source>Your turn. Two queens are free for this ace. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。有两张Q可以配这张A，该消除哪一张？</translation>
    </message>
    <message>
        <source>Yes: that freed the 4, just what the 9 was waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：这样就露出了4，正是9在等的牌。</translation>
    </message>
    <message>
        <source>Tall piles first, lone cards last.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>长列优先，单张最后。</translation>
    </message>
    <message>
        <source>Always ask what the waste will need next.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>要时常想想，废牌堆接下来需要什么。</translation>
    </message>
    <message>
        <source>Your turn. This 5 needs the buried 8. A pair that digs toward it is worth making now, and any other can wait.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。这张5需要被埋住的8。有助于挖出8的一对值得现在就配，其他的都可以等。</translation>
    </message>
    <message>
        <source>The commonest dead end is two cards that each lie on what the other needs. First, pair the 6 and the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>最常见的死局，是两张牌互相压着对方需要的牌。先把6和7配对。</translation>
    </message>
    <message>
        <source>Your turn. This queen can take either ace. The other ace must wait for the Q♥, under the 6♦. Which ace cannot wait?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。这张Q配哪张A都行。另一张A就得等6♦下面的Q♥。哪张A等不起？</translation>
    </message>
    <message>
        <source>Your turn. Three pairs are free. Play the one that leaves no cards blocking each other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。现在有三对可配。请选不会让牌互相卡住的那一对。</translation>
    </message>
    <message>
        <source>Before each pair, look at the cards that will stay.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>每次配对前，先看看会留下哪些牌。</translation>
    </message>
    <message>
        <source>That was four rules in one small game.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这一小局里，你用上了四条诀窍。</translation>
    </message>
    <message>
        <source>A card can never pair with one in its own pile. That can matter more than height. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>一张牌永远无法与同列的牌配对。这一点有时比列的长短更重要。请翻牌。</translation>
    </message>
    <message>
        <source>The 3♠ lies on the only other 10, so the 10 in the waste is its last chance. Pair them, though its pile is shorter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>3♠压着仅剩的另一张10，所以废牌堆的10是它最后的机会。虽然这列较短，也要把它们配对。</translation>
    </message>
    <message>
        <source>Your turn. This 7 can take either 6. Find the other 7 before you choose.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。这张7配哪张6都行。选之前，先找到另一张7。</translation>
    </message>
    <message>
        <source>Yes: that 6 lay on the only other 7. Now this 7 takes the other 6.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：那张6压着仅剩的另一张7。现在用这张7配另一张6。</translation>
    </message>
    <message>
        <source>Every card in the waste must leave too, and each draw buries it deeper. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>废牌堆里的每张牌也都要消除，而每翻一次，它们就埋得更深。请翻牌。</translation>
    </message>
    <message>
        <source>This 9 needs the 4, which lies under a jack. Nothing can move that jack yet, so remember the 9 and draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这张9需要4，可4被一张J压着。现在还动不了那张J，先记住这张9，继续翻牌。</translation>
    </message>
    <message>
        <source>Your turn. This 2 can take either jack. Think of the card that waits under the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。这张2配哪张J都行。想想在2下面等着的那张牌。</translation>
    </message>
    <message>
        <source>Yes: you dug out the 4 just as the 9 came back. Pair them.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：9刚回到顶上，你就挖出了4。把它们配对吧。</translation>
    </message>
    <message>
        <source>The waste is empty again, so a draw buries nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>废牌堆又空了，翻牌不会埋住任何牌。</translation>
    </message>
    <message>
        <source>The 5 finds its 8 free, thanks to your digging.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>多亏你提前挖牌，5需要的8已经可用了。</translation>
    </message>
    <message>
        <source>The count allows this 4 and 9, but a 9 in the stock may need that 4. A draw never covers a pile card, so the pair can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>按计数，这对4和9可以配，但牌堆里的9可能需要那张4。翻牌不会压住列中的牌，所以这一对可以等等。请翻牌。</translation>
    </message>
    <message>
        <source>Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you kept free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：那一对挖不到8。瞧，牌堆的9来了，正好配你留着的4。</translation>
    </message>
    <message>
        <source>That frees the 8 for the 5 in the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这样就露出了8，可以配废牌堆的5。</translation>
    </message>
    <message>
        <source>The 9 that waited takes the other 4. Waiting cost you nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>等着的9配另一张4。等一等，你什么也没损失。</translation>
    </message>
    <message>
        <source>The 7♦ lies on the 5♦, and the 8♣ lies on the last 6. Give the 5♣ the 8♣ now, or each will wait for the other for ever.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>7♦压着5♦，8♣压着最后一张6。现在就用8♣配5♣，否则它们会永远互相等下去。</translation>
    </message>
    <message>
        <source>Yes. The 7 and the 6 are free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错。7和6都可用了。</translation>
    </message>
    <message>
        <source>Yes. That freed the queen for the last ace.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错。这样就露出了Q，可以配最后一张A。</translation>
    </message>
    <message>
        <source>Your turn. The free 9 can take either 4. Which must go first?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。可用的9配哪张4都行。哪张必须先消除？</translation>
    </message>
    <message>
        <source>Yes: that 4 lay on the 2 that the jack needs. Now pair the 2 and the jack.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：那张4压着J需要的2。现在把2和J配对。</translation>
    </message>
    <message>
        <source>A real game never says which rule it needs. Your turn: this 5 can take either 8.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>实战中，没人告诉你该用哪条诀窍。轮到你了：这张5配哪张8都行。</translation>
    </message>
    <message>
        <source>Yes: the taller pile. Now the 4 and the 9, which nothing else needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：选较长的列。接着配4和9，没有别的牌需要它们。</translation>
    </message>
    <message>
        <source>The stock holds an ace, so this ace and queen can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>牌堆里有一张A，所以这对A和Q可以等等。请翻牌。</translation>
    </message>
    <message>
        <source>Your turn. The queen can take either ace. Find the other queen first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。Q配哪张A都行。先找到另一张Q。</translation>
    </message>
    <message>
        <source>Yes: that ace lay on its last partner. Your turn again: pair, or draw?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：那张A压着自己最后的搭档。又轮到你了：配对，还是翻牌？</translation>
    </message>
    <message>
        <source>Yes: the count was 0, as the stock needs them both. Here is its 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：计数是0，因为牌堆需要这两张牌。瞧，牌堆的7来了。</translation>
    </message>
    <message>
        <source>Keep the count</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>守住计数</translation>
    </message>
    <message>
        <source>Choose the partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>选好搭档</translation>
    </message>
    <message>
        <source>Save the last partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>留住最后的搭档</translation>
    </message>
    <message>
        <source>Dig for the waste</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>为废牌堆挖牌</translation>
    </message>
    <message>
        <source>Keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>留着可用牌</translation>
    </message>
    <message>
        <source>See the lock coming</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>预见死局</translation>
    </message>
    <message>
        <source>All together</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>综合运用</translation>
    </message>
    <message>
        <source>Look at the waste first</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>先看废牌堆</translation>
    </message>
    <message>
        <source>Look under the cards</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>看看牌下面</translation>
    </message>
    <message>
        <source>Save it for the stock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>留给牌堆</translation>
    </message>
    <message>
        <source>See who needs it most</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>看谁最需要</translation>
    </message>
    <message>
        <source>Dig, and keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>挖牌与留牌</translation>
    </message>
    <message>
        <source>Pair two pile cards only when their count is above 0. Look at the waste first: its card needs no count.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>只有计数大于0时，才把列中的两张牌配对。先看废牌堆：那里的牌不受计数限制。</translation>
    </message>
    <message>
        <source>With nothing else to go by, take the pair with the most cards under it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没有别的线索时，选下面压着牌最多的那一对。</translation>
    </message>
    <message>
        <source>Never leave a card with no partner outside its own pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>别让一张牌只剩下同一列里的搭档。</translation>
    </message>
    <message>
        <source>Never leave two cards that each cover every partner of the other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>别让两张牌互相压着对方的所有搭档。</translation>
    </message>
    <message>
        <source>Free the card that another is waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>先让别的牌正等着的那张露出来。</translation>
    </message>
    <message>
        <source>Keep a card that the stock needs, if no other of its rank is in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>牌堆需要的牌要留着，除非还有够得着的同点数牌。</translation>
    </message>
    <message>
        <source>Give a card to the partner that has no other in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>把牌留给够不着其他搭档的那张。</translation>
    </message>
    <message>
        <source>Dig toward a partner for the next card in the waste. Between piles of the same height, take from the one that holds it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>为废牌堆的下一张牌挖出搭档。几列一样长时，从藏着搭档的那列取牌。</translation>
    </message>
    <message>
        <source>Leave two pile cards free while the stock holds a partner for either, unless pairing them digs for the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>列中的两张可用牌，只要牌堆里还有其中任一张的搭档，就先留着，除非配掉它们能为废牌堆挖牌。</translation>
    </message>
    <message>
        <source>Check the count, then the partners that stay behind, and only then take the tallest pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>先看计数，再看留下的搭档，最后才从最长的列里选。</translation>
    </message>
    <message>
        <source>Pair the waste’s card while you can: it may soon be buried.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>废牌堆的牌能配就配：它可能很快被埋住。</translation>
    </message>
    <message>
        <source>They do add up to 13. But this deal’s stock has a 4 and a 9, which need these two as partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>它们的和确实是13。但这局的牌堆里有一张4和一张9，需要这两张做搭档。</translation>
    </message>
    <message>
        <source>Their count is 0: the stock needs them both.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>它们的计数是0：牌堆需要这两张牌。</translation>
    </message>
    <message>
        <source>That would leave {card} on its last partner, and neither could ever go.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>那样{card}就会压着自己最后的搭档，两张都再也消不掉。</translation>
    </message>
    <message>
        <source>Then {cards} would each lie on what the other needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>那样{cards}就会互相压着对方需要的牌。</translation>
    </message>
    <message>
        <source>The stock’s 9 would then have to wait for the 4♦, which is under two cards.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>那样牌堆的9就得等4♦，而它被两张牌压着。</translation>
    </message>
    <message>
        <source>The 5♣ covers nothing. The 5♥ would stay, and shut two cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>5♣下面没有牌。5♥会留下来，困住两张牌。</translation>
    </message>
    <message>
        <source>The Q♥ covers nothing. The Q♦ would stay on the 4, which the 9 needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Q♥下面没有牌。Q♦会继续压着9需要的那张4。</translation>
    </message>
    <message>
        <source>The J♣ would stay on the 4, and the next draw could bury the 9 for good.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>J♣会继续压着4，再翻一张，9就可能永远被埋住。</translation>
    </message>
    <message>
        <source>A draw could bury the 2 and the 9 for good, and both can leave now.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>翻牌可能把2和9永远埋住，而它们现在都能消除。</translation>
    </message>
    <message>
        <source>One jack would have to wait for the 2♣, lying on what must free it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>有一张J将不得不等2♣，自己却压着解放它所需的牌。</translation>
    </message>
    <message>
        <source>The 8♦ covers nothing, and the 8♠ shuts three cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>8♦下面没有牌，而8♠困住了三张牌。</translation>
    </message>
    <message>
        <source>The 9♥ would stay on the 5, with no 4 that it could reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9♥会继续压着5，又没有够得着的4。</translation>
    </message>
    <message>
        <source>Clear the pyramid</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>清空金字塔</translation>
    </message>
    <message>
        <source>Take the best pair</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>选最好的一对</translation>
    </message>
    <message>
        <source>Count the partners</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>数数搭档</translation>
    </message>
    <message>
        <source>Go round again</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>再翻一轮</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. Each card that you take from the waste changes what the next pass turns up.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>只需清空金字塔。每从废牌堆取走一张牌，下一轮翻出的牌就会改变。</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. You may go through the stock three times.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>只需清空金字塔。牌堆可以翻三轮。</translation>
    </message>
    <message>
        <source>Never take a card that a pyramid card needs as its last partner. Cards that cover each other cannot pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>如果一张牌是金字塔中某张牌最后的搭档，就别挪作他用。上下相压的牌不能配对。</translation>
    </message>
    <message>
        <source>A pair of two pyramid cards is best, then the card that covers the most others. If nothing else pairs, pair the stock with the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>两张都在金字塔中的一对最好，其次是压着牌最多的那张。没有别的可配时，再用牌堆配废牌堆。</translation>
    </message>
    <message>
        <source>Two cards of one rank need two partners that neither lies on. Count those before you take one.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>两张同点数的牌需要两张搭档，而且搭档都不能被它们压着。取牌前先数一数。</translation>
    </message>
    <message>
        <source>Take a safe pair when it comes: it may not come again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>遇到安全的一对就消除：机会未必再来。</translation>
    </message>
    <message>
        <source>Another pair takes two cards from the pyramid at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>另一对能一次消除金字塔中的两张牌。</translation>
    </message>
    <message>
        <source>Another pair does more to open up the pyramid.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>另一对更有助于打开金字塔。</translation>
    </message>
    <message>
        <source>A card is free when nothing lies on it. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没被压住的牌就是可用牌。两张可用牌加起来是13，就能一起消除：先点6，再点7。</translation>
    </message>
    <message>
        <source>The top card of the stock is free too. A jack is 11: pair it with the stock’s 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>牌堆顶上的牌也可用。J算11点：把它与牌堆的2配对。</translation>
    </message>
    <message>
        <source>This 8 needs the 5, which is still covered. Press Draw to move the 8 to the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这张8需要5，可5还被压着。点“翻牌”，把8移到废牌堆。</translation>
    </message>
    <message>
        <source>Your turn. The stock’s 6 could take the 7♥. Look at the other 7 first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。牌堆的6可以配7♥。先看看另一张7。</translation>
    </message>
    <message>
        <source>With no other pair, take the stock’s card with the waste’s.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没有别的可配时，就用牌堆的牌配废牌堆的牌。</translation>
    </message>
    <message>
        <source>The 10♣ lies on five cards, and the 10♦ on only two. Take the 10♣.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>10♣压着五张牌，10♦只压着两张。选10♣。</translation>
    </message>
    <message>
        <source>The cards left in the stock do not matter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>牌堆里剩下的牌不用管。</translation>
    </message>
    <message>
        <source>The top of the waste is free too, and can even pair with the stock. Take the 10 and the 3.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>废牌堆顶上的牌也可用，还能与牌堆的牌配对。消除10和3。</translation>
    </message>
    <message>
        <source>Nothing else pairs, so press Draw. It turns three cards onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没有别的可配了，点“翻牌”吧。它会把三张牌翻到废牌堆。</translation>
    </message>
    <message>
        <source>Only the top one of the three is free. A jack is 11: pair it with this 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>三张中只有最上面的一张可用。J算11点：把它与这张2配对。</translation>
    </message>
    <message>
        <source>The 9 needs a 4. Draw the next three.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9需要一张4。再翻三张。</translation>
    </message>
    <message>
        <source>There is the 4, but under two cards. Press Redeal to turn the waste over. You may do that as often as you like.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>4出现了，但被两张牌压着。点“重翻”，把废牌堆翻回去。重翻次数不限。</translation>
    </message>
    <message>
        <source>The cards come in the same order, but with the 2 gone they fall into new threes. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>牌的顺序不变，但少了那张2，每三张的分组就变了。请翻牌。</translation>
    </message>
    <message>
        <source>This time the 4 is on top. Pair it with the 9.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这次4在最上面。把它与9配对。</translation>
    </message>
    <message>
        <source>The 9♣ can take either 4. But the 4♠ lies on the only other 9, and can never pair with it. The 9♣ is its last chance.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9♣配哪张4都行。但4♠压着仅剩的另一张9，永远无法与它配对。9♣是它最后的机会。</translation>
    </message>
    <message>
        <source>Yes: the 7♣ lies on the only other 6, so the 6♠ must wait for it. Now take the queen off it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：7♣压着仅剩的另一张6，所以6♠必须等它。现在消除压着它的Q。</translation>
    </message>
    <message>
        <source>Before each pair, check that the cards left behind still have partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>每次配对前，先确认留下的牌都还有搭档。</translation>
    </message>
    <message>
        <source>The 5 can take either 8. Choose the one in the pyramid: then two of its cards leave at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>5配哪张8都行。选金字塔里的那张，就能一次消除塔中的两张牌。</translation>
    </message>
    <message>
        <source>Your turn. Two aces are free for the queen. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。有两张A可以配Q，该消除哪一张？</translation>
    </message>
    <message>
        <source>Yes: two pyramid cards in one move. Now draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错：一步消除两张金字塔的牌。现在请翻牌。</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>与时间赛跑</translation>
    </message>
    <message>
        <source>No move is wrong here. Find the pairs, and race the clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这里怎么走都不会错。找出对子，与时间赛跑吧。</translation>
    </message>
    <message>
        <source>All ten cards are free. Two that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>十张牌全都可用。两张牌加起来是13，就能一起消除：先点6，再点7。</translation>
    </message>
    <message>
        <source>The stock has filled the spaces by itself. A king is worth 13 alone: one click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>牌堆已自动补满空位。K自己就是13点，点一下就能消除。</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and an ace 1. Drag the jack onto the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>J算11点，Q算12点，A算1点。把J拖到2上。</translation>
    </message>
    <message>
        <source>Your turn. Take any pair or king: the order never matters.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>轮到你了。随便消除一对或一张K，顺序无关紧要。</translation>
    </message>
    <message>
        <source>Yes. A real game has all 52 cards, and a clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>没错。正式对局会用全部52张牌，还会计时。</translation>
    </message>
    <message>
        <source>To be quick, look first for the partner of each new card.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>想要快，就先找每张新牌的搭档。</translation>
    </message>
    <message>
        <source>You win when every card is gone.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>消除所有的牌就赢了。</translation>
    </message>
    <message>
        <source>That is legal too, but the lesson goes another way.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>这步也符合规则，不过先跟着课程走吧。</translation>
    </message>
</context>
<context>
    <name>LessonPresenter</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Play a Deal</source>
        <translation>来一局</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>地图</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <translation>课程完成</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这一步</translation>
    </message>
    <message>
        <source>{theme} · step {number} of {total}</source>
        <extracomment>{theme}: a lesson's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{theme} · 第{number}/{total}步</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>A plain shuffle, which may be impossible</source>
        <translation>随机洗牌，可能无解</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Forgiving: most sensible lines win</source>
        <translation>比较轻松：合理的走法大多能赢</translation>
    </message>
    <message>
        <source>Following the count usually wins</source>
        <translation>照着计数走，通常能赢</translation>
    </message>
    <message>
        <source>The count is not enough: look ahead</source>
        <translation>光靠计数不够，还要往前多想几步</translation>
    </message>
    <message>
        <source>The count almost never wins it, but good play does</source>
        <translation>只靠计数几乎赢不了，但走得好就能赢</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>休闲玩家</translation>
    </message>
    <message>
        <source>Counting player</source>
        <translation>计数玩家</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学员</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
</context>
<context>
    <name>Locks</name>
    <message>
        <source>the piles hold only {partners} for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {partners}: one or more cards' signs. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>各列中能配{cards}的只有{partners}</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards} in the stock</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>各列已没有搭档可配牌堆里的{cards}</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>各列已没有搭档可配{cards}</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lies on its last partner(s), {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>
            <numerusform>{cards}压着自己最后的搭档{partners}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} is in the same pile as its last partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards}与它最后的搭档{partners}在同一列</translation>
    </message>
    <message>
        <source>every {wanted} that is left lies under some {rank}: {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending. {partners}: one or more cards' signs.</extracomment>
        <translation>剩下的每张{wanted}都被某张{rank}压着：{partners}</translation>
    </message>
    <message>
        <source>{cards} lie on {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards}压着{partners}，能配的总共只剩{others}</translation>
    </message>
    <message>
        <source>{cards} each lie on what the other needs</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}互相压着对方需要的牌</translation>
    </message>
    <message>
        <source>{first} must wait for {rest} to leave, yet lies on {theirs}, which they need</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {first}: the first of two: a card's sign, a move, a number or a rule's name. {rest}: one or more cards' signs. {theirs}: one or more cards' signs.</extracomment>
        <translation>{first}必须等{rest}先消除，却压着它们需要的{theirs}</translation>
    </message>
    <message>
        <source>{cards} lie on every partner that any of them could have</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}压着它们所有可能的搭档</translation>
    </message>
    <message>
        <source>{lock} (an overlap reaches only one row)</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>{lock}（叠牌配对只限相邻的一行）</translation>
    </message>
    <message>
        <source>{cards} lie on or under {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards}与{partners}上下相压，能配的总共只剩{others}</translation>
    </message>
    <message>
        <source>{cards} lies under its last partner, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards}被自己最后的搭档{partners}压着</translation>
    </message>
    <message>
        <source>{cards} lies on or under all its partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards}与它所有的搭档{partners}都上下相压</translation>
    </message>
</context>
<context>
    <name>MapPresenter</name>
    <message>
        <source>The Journey</source>
        <translation>旅程</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>The Journey</source>
        <translation>旅程</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>旅程地图</translation>
    </message>
    <message>
        <source>{prize} is now in use.</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>已启用{prize}。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>A link joins two face-up cards that add up to 13.</source>
        <translation>只能在两张和为13的明牌之间连线。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>One-Minute Lesson</source>
        <translation>一分钟教程</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>直接开始</translation>
    </message>
    <message>
        <source>Pair the free cards that add up to 13.</source>
        <translation>将点数之和为13的可用牌配对。</translation>
    </message>
    <message>
        <source>Welcome to Links Solitaire</source>
        <translation>欢迎来玩Links Solitaire</translation>
    </message>
    <message>
        <source>Welcome to {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>欢迎来玩{game}</translation>
    </message>
    <message>
        <source>Your note on {card} is erased.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>已擦除{card}上的标记。</translation>
    </message>
    <message>
        <source>Your note: {card} goes with {partner}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>你的标记：{card}配{partner}。</translation>
    </message>
    <message>
        <source>The pencil is on {card}. L links it.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>铅笔在{card}上。按L连线。</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The moves and their grades</source>
        <translation>各步走法及评价</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>运气不好</translation>
    </message>
    <message>
        <source>lost here</source>
        <translation>输在这里</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>turning the waste over</source>
        <extracomment>As “drawing”, for the redeal.</extracomment>
        <translation>“重翻”</translation>
    </message>
    <message>
        <source>drawing</source>
        <extracomment>The move of drawing a card, where a sentence has {move}. Choose a form that needs no ending, in quotes if need be.</extracomment>
        <translation>“翻牌”</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Any deal</source>
        <extracomment>A level: a plain shuffle, which may be impossible.</extracomment>
        <translation>随机</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The calendar's title. {month}: the month's name as it stands alone. {year}: a number.</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>{date}每日挑战</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>牌局{number}</translation>
    </message>
    <message>
        <source>Custom deal</source>
        <translation>自定义牌局</translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>{value}: a number.</extracomment>
        <translation>{value}%</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>辅助获胜</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>重翻</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>翻牌</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>after the king</source>
        <translation>先消除K</translation>
    </message>
    <message>
        <source>played</source>
        <translation>实战走法</translation>
    </message>
    <message>
        <source>{move}: {chance}</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move}：{chance}</translation>
    </message>
    <message>
        <source>Try this move</source>
        <translation>试试这一步</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Won at the first try</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>首次尝试即获胜</translation>
    </message>
    <message>
        <source>A first try is lost if you get stuck, give up a lost game or ask for the solution.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>卡住、放弃已输的对局或查看解法，都算首次尝试失败。</translation>
    </message>
    <message>
        <source>in a row with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>连胜（无辅助）</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>连胜</translation>
    </message>
    <message>
        <source>{streak}, best {best}</source>
        <extracomment>A text in lower case is the caption under a figure. {streak}: a text such as “in a row”. {best}: the best figure, such as 62%.</extracomment>
        <translation>{streak}，最佳{best}</translation>
    </message>
    <message>
        <source>best score with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>最高分（无辅助）</translation>
    </message>
    <message>
        <source>best score</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>最高分</translation>
    </message>
    <message numerus="yes">
        <source>played</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>已玩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>best time</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>最佳用时</translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>再玩%n局即可得出评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out your rating…</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>正在计算你的评分…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <extracomment>A text in lower case is the caption under a figure. {date}: a whole date in the locale's long form.</extracomment>
        <translation>
            <numerusform>你最近的%n个牌局；曲线从{date}开始。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>独立获胜%Ln局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>辅助获胜%Ln局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>失败%Ln局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>卡住%Ln局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>未完成%Ln局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>无解%Ln局</numerusform>
        </translation>
    </message>
    <message>
        <source>Each deal counts once, as won if you ever won it.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>每个牌局只计一次，只要赢过就算获胜。</translation>
    </message>
    <message>
        <source>Your progress starts with one deal</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>你的进步，从第一局开始</translation>
    </message>
    <message>
        <source>Wins and best times gather here. The Journey and Train do not count.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>胜场和最佳用时会汇集在这里。旅程和训练不计入。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A text in lower case is the caption under a figure. A button: go and play.</extracomment>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>Card Game</source>
        <translation>纸牌游戏</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>两张可用牌，凑成13</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;thirteen;pyramid;</source>
        <extracomment>Words to find the game by, each ended by a semicolon.</extracomment>
        <translation>纸牌;接龙;扑克;十三;金字塔;solitaire;</translation>
    </message>
    <message>
        <source>Daily Deal</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>A pairing solitaire that deals games you can win. Follow the Journey or play the daily deal, and let the coach show you where a game turned.</source>
        <translation>一款配对纸牌游戏，发给你的都是能赢的牌局。踏上旅程，或玩每日挑战，让教练为你指出胜负的转折点。</translation>
    </message>
    <message>
        <source>Links Solitaire game</source>
        <translation>Links Solitaire对局</translation>
    </message>
    <message>
        <source>Add a shortcut to the desktop</source>
        <translation>添加桌面快捷方式</translation>
    </message>
    <message>
        <source>Links Solitaire needs 64-bit Windows 10, version 1809 or later.</source>
        <translation>Links Solitaire需要64位Windows 10（1809版）或更高版本。</translation>
    </message>
    <message>
        <source>Nothing can be written in {folder}. Please start again with another folder.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>无法写入{folder}。请换一个文件夹重新开始。</translation>
    </message>
    <message>
        <source>Links Solitaire is open, and will be closed. Your game is kept.</source>
        <translation>Links Solitaire正在运行，即将关闭。你的对局会保留。</translation>
    </message>
    <message>
        <source>Links Solitaire is still running. Please close it, then try again.</source>
        <translation>Links Solitaire仍在运行。请关闭后重试。</translation>
    </message>
    <message>
        <source>Links Solitaire will be removed from this folder. Your games and settings are kept.</source>
        <translation>将从此文件夹中移除Links Solitaire。你的对局和设置会保留。</translation>
    </message>
</context>
<context>
    <name>PlayPresenter</name>
    <message>
        <source>Shall the coach speak up at each mistake?</source>
        <translation>要让教练在你每次失误时提醒吗？</translation>
    </message>
    <message>
        <source>Yes, Speak Up</source>
        <translation>好，提醒我</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>It will. You can change this in Settings.</source>
        <translation>教练会提醒你。可以在“设置”中更改。</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>返回原对局</translation>
    </message>
    <message>
        <source>This is a daily deal. Your other game waits for you.</source>
        <translation>这是每日挑战。你原来的对局还在等你。</translation>
    </message>
    <message>
        <source>Changed your mind? Undo brings back your last game.</source>
        <translation>改主意了？点“撤销”可以找回上一局。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>PrizeRow</name>
    <message numerus="yes">
        <source>%n new prize(s)</source>
        <translation>
            <numerusform>%n个新奖励</numerusform>
        </translation>
    </message>
    <message>
        <source>New trophy: {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>新奖杯：{prize}</translation>
    </message>
    <message>
        <source>New! {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>新奖励！{prize}</translation>
    </message>
    <message>
        <source>Your feat: {feat}</source>
        <extracomment>{feat}: what earns a prize, with no full stop.</extracomment>
        <translation>你的成就：{feat}</translation>
    </message>
</context>
<context>
    <name>Prizes</name>
    <message>
        <source>In Use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>牌桌：{name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>牌背：{name}</translation>
    </message>
    <message>
        <source>Win the daily deals of 30 days</source>
        <translation>赢下30天的每日挑战</translation>
    </message>
    <message>
        <source>Win every stop of chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>通过第{number}章的所有关卡</translation>
    </message>
    <message>
        <source>{prize}. To earn: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}。获得条件：{feat}。</translation>
    </message>
    <message>
        <source>{prize}. Earned: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}。已获得：{feat}。</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>大获全胜</translation>
    </message>
    <message>
        <source>Win a whole deal, not an ending, with three stars</source>
        <translation>以三星赢下一个完整牌局（残局不算）</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>卷土重来</translation>
    </message>
    <message>
        <source>Lose a deal, then win it with no help</source>
        <translation>输掉一个牌局后，不靠辅助赢回来</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>势如破竹</translation>
    </message>
    <message>
        <source>Win five first tries in a row, not in Thirteens</source>
        <translation>连续五局首次尝试即获胜（凑十三除外）</translation>
    </message>
    <message>
        <source>Hard won</source>
        <translation>来之不易</translation>
    </message>
    <message>
        <source>Win Links at Hard, first try and no help</source>
        <translation>不靠辅助，首次尝试就赢下“困难”难度的Links</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>登峰造极</translation>
    </message>
    <message>
        <source>Win Links at Expert, first try and no help</source>
        <translation>不靠辅助，首次尝试就赢下“专家”难度的Links</translation>
    </message>
    <message>
        <source>No safety net</source>
        <translation>艺高胆大</translation>
    </message>
    <message>
        <source>Win Links at Any deal, first try and no help</source>
        <translation>不靠辅助，首次尝试就赢下“随机”难度的Links</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>绝处逢生</translation>
    </message>
    <message>
        <source>Win Links after a chance under one in four</source>
        <translation>在Links中，胜率跌破四分之一后仍然获胜</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>无懈可击</translation>
    </message>
    <message>
        <source>Win Links at Expert with no error</source>
        <translation>毫无差错地赢下“专家”难度的Links</translation>
    </message>
    <message>
        <source>Once through</source>
        <translation>一气呵成</translation>
    </message>
    <message>
        <source>Clear Pyramid with no redeal</source>
        <translation>不重翻就清空金字塔</translation>
    </message>
    <message>
        <source>Perfect pyramid</source>
        <translation>完美金字塔</translation>
    </message>
    <message>
        <source>Score 1,290 points</source>
        <translation>得到1,290分</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>法老</translation>
    </message>
    <message>
        <source>Win King Tut at Expert, first try and no help</source>
        <translation>不靠辅助，首次尝试就赢下“专家”难度的图坦卡蒙</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>Win Thirteens in under a minute</source>
        <translation>在一分钟内赢下凑十三</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>全能选手</translation>
    </message>
    <message>
        <source>Win each of the four games</source>
        <translation>四种游戏各赢一局</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>大满贯</translation>
    </message>
    <message>
        <source>Win all four daily deals on their day</source>
        <translation>在当天赢下全部四个每日挑战</translation>
    </message>
    <message>
        <source>Full week</source>
        <translation>一周全勤</translation>
    </message>
    <message>
        <source>Win one game’s daily deals from Monday to Sunday</source>
        <translation>从周一到周日，赢下同一游戏的每日挑战</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>知错能改</translation>
    </message>
    <message>
        <source>In Train, correct a mistake of yours three times</source>
        <translation>在训练中三次纠正自己的同一个失误</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>火眼金睛</translation>
    </message>
    <message>
        <source>Solve eight puzzles in a row</source>
        <translation>连续解出八道谜题</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>解谜高手</translation>
    </message>
    <message>
        <source>Reach puzzle level 50</source>
        <translation>谜题等级达到50</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>名列前茅</translation>
    </message>
    <message>
        <source>Reach a rating of 65, after ten games</source>
        <translation>玩满十局后，评分达到65</translation>
    </message>
    <message>
        <source>Golden chapter</source>
        <translation>黄金篇章</translation>
    </message>
    <message>
        <source>Earn all 30 stars of a chapter</source>
        <translation>集齐一章的全部30颗星</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>旅程终点</translation>
    </message>
    <message>
        <source>Win all 100 stops</source>
        <translation>通过全部100关</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>You do not have permission to use this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>你没有使用此文件的权限。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The system reported an error: {text}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>系统报告了错误：{text}。</translation>
    </message>
    <message>
        <source>This is over 64 KB, too large to be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>内容超过64 KB，太大了，不可能是对局。</translation>
    </message>
    <message>
        <source>This is not text, so it cannot be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>内容不是文本，不可能是对局。</translation>
    </message>
    <message>
        <source>There is neither a deal number nor a layout.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>既没有牌局编号，也没有布局。</translation>
    </message>
    <message>
        <source>Format {text} needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>格式{text}需要更新版本的Links Solitaire。</translation>
    </message>
    <message>
        <source>“{text}” is not a format number.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>“{text}”不是格式编号。</translation>
    </message>
    <message>
        <source>“{text}” is not a game. The games are {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>没有“{text}”这种游戏。可选的游戏有{known}。</translation>
    </message>
    <message>
        <source>This is a game of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>这是{found}的对局，不是{expected}的。</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule. This game has: {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>“{text}”不是自定规则。本游戏的自定规则有：{known}。</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule, and {expected} has none.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>“{text}”不是自定规则，{expected}也没有自定规则。</translation>
    </message>
    <message>
        <source>“{text}” is a house rule of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>“{text}”是{found}的自定规则，不是{expected}的。</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot both apply.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>“{first}”和“{second}”不能同时使用。</translation>
    </message>
    <message>
        <source>“{text}” is not understood. House rules go on one line: “rules: one-pass overlap”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>无法识别“{text}”。自定规则应写在同一行：“rules: one-pass overlap”。</translation>
    </message>
    <message>
        <source>This game has the rules “{found}”, not “{expected}”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>此对局的规则是“{found}”，不是“{expected}”。</translation>
    </message>
    <message>
        <source>“{text}” is none of format:, game:, rules:, deal:, {rows}, stock: and moves:.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {rows}: labels of lines in a file.</extracomment>
        <translation>“{text}”不是format:、game:、rules:、deal:、{rows}、stock:和moves:中的任何一个。</translation>
    </message>
    <message>
        <source>There is already a “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>已经有一行“{text}:”了。</translation>
    </message>
    <message>
        <source>The layout has no “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>布局缺少“{text}:”这一行。</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number. Deals go from 1 to 2,147,483,647.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>“{text}”不是牌局编号。编号范围为1至2,147,483,647。</translation>
    </message>
    <message>
        <source>“{text}” is not a card, such as AS or TH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>“{text}”不是一张牌，牌应写成AS或TH这样。</translation>
    </message>
    <message>
        <source>“{text}” is not a move, such as draw, KH or AS+QH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>“{text}”不是一步走法，走法应写成draw、KH或AS+QH这样。</translation>
    </message>
    <message>
        <source>{card} appears twice.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}出现了两次。</translation>
    </message>
    <message>
        <source>{card} appears twice, and {missing} is missing.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {missing}: a card's sign.</extracomment>
        <translation>{card}出现了两次，且缺少{missing}。</translation>
    </message>
    <message>
        <source>Pile {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>第{row}列应有{size}张牌，而不是{found}张。</translation>
    </message>
    <message>
        <source>Row {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>第{row}行应有{size}张牌，而不是{found}张。</translation>
    </message>
    <message>
        <source>Row 1 must have 1 card, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>第1行应有1张牌，而不是{found}张。</translation>
    </message>
    <message>
        <source>The table must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>牌桌上应有{size}张牌，而不是{found}张。</translation>
    </message>
    <message>
        <source>The stock must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>牌堆应有{size}张牌，而不是{found}张。</translation>
    </message>
    <message>
        <source>A deal must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>一个牌局应有{size}张牌，而不是{found}张。</translation>
    </message>
    <message>
        <source>There is a fifth “{card}”, and a deck has four.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>出现了第五张“{card}”，而一副牌只有四张。</translation>
    </message>
    <message>
        <source>These lines have {sizes} cards, which is the layout of no game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {sizes}: a list of numbers.</extracomment>
        <translation>这几行分别有{sizes}张牌，不符合任何游戏的布局。</translation>
    </message>
    <message>
        <source>Any game can deal these 52 cards. Name one, with “game: pyramid” or --game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>这52张牌可用于任何一种游戏。请用“game: pyramid”或--game指定一种。</translation>
    </message>
    <message>
        <source>Missing: {lacking}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {lacking}: a list of cards.</extracomment>
        <translation>缺少：{lacking}。</translation>
    </message>
    <message>
        <source>The layout is not deal {deal}, which has {expected} in place of {card}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {deal}: a deal's number. {expected}: what was wanted: a card, or the name in files of a game or of rules. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>此布局不是牌局{deal}：在那个牌局中，{card}的位置上是{expected}。</translation>
    </message>
    <message>
        <source>Move {index}, {move}, is not legal. {reason}</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {index}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {reason}: a whole sentence.</extracomment>
        <translation>第{index}步{move}不合规则。{reason}</translation>
    </message>
    <message>
        <source>This is not a backup of Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>这不是Links Solitaire的备份。</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>此备份已损坏。</translation>
    </message>
    <message>
        <source>This backup needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>此备份需要更新版本的Links Solitaire。</translation>
    </message>
    <message>
        <source>A backup can hold at most {size} MB.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number.</extracomment>
        <translation>备份最大为{size} MB。</translation>
    </message>
    <message>
        <source>This backup holds games or training that this computer lacks.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>此备份中有这台电脑上没有的对局或训练记录。</translation>
    </message>
    <message>
        <source>This file is not a backup that this release can read.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>此文件不是当前版本能读取的备份。</translation>
    </message>
    <message>
        <source>The temporary folder, {folder}, is full or read-only.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {folder}: a folder's path.</extracomment>
        <translation>临时文件夹{folder}已满或只读。</translation>
    </message>
    <message>
        <source>The game keeps its own data in this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>此文件是游戏用来存放自身数据的。</translation>
    </message>
    <message>
        <source>Your saved games cannot be used now: they are busy, read-only or damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>暂时无法使用你保存的对局：它们正被占用、只读或已损坏。</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Your Way</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>E&amp;xport CSV…</source>
        <translation>导出CSV(&amp;X)…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有难度</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>导出历史记录</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV文件 (*.csv)</translation>
    </message>
    <message>
        <source>{game}-history</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}-历史</translation>
    </message>
    <message>
        <source>The history could not be saved.</source>
        <translation>无法保存历史记录。</translation>
    </message>
    <message>
        <source>Delete all your games of {game}, at every level?</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>要删除你在{game}中所有难度的全部对局吗？</translation>
    </message>
    <message>
        <source>With them go their statistics, stars and bests, the daily results, any rating, the mistakes to train, and any game set aside. You keep the deal on the table, the Journey, your prizes, your streak and your puzzles.

A backup is first put in {folder}.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>相应的统计、星级和最佳纪录，以及每日挑战成绩、评分、待训练的失误和搁置的对局都会一并删除。牌桌上的牌局、旅程、奖励、连续天数和谜题会保留。

删除前会先备份到{folder}。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>未删除任何内容。</translation>
    </message>
</context>
<context>
    <name>PuzzlePresenter</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>From your own games: {right} of {total} right.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>来自你的对局：共{total}道，答对{right}道。</translation>
    </message>
    <message>
        <source>Puzzles: {right} of {total} solved.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>谜题：共{total}道，解出{right}道。</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>你累计已解出%Ln道。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>再练一些</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>主页</translation>
    </message>
    <message>
        <source>Training done</source>
        <translation>训练完成</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>最佳的一步是{move}。</translation>
    </message>
    <message>
        <source>Play it, and go on.</source>
        <translation>走出这一步，然后继续。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>来自你的对局</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>{kind} · {number} of {total}</source>
        <extracomment>{kind}: Puzzle, From your own game, or a theme's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{kind} · {number}/{total}</translation>
    </message>
    <message>
        <source>One move is clearly best: find it.</source>
        <translation>有一步明显最好，把它找出来。</translation>
    </message>
    <message>
        <source>Make a safe pair. If every pair loses the game, draw.</source>
        <translation>配一对安全的牌。如果每一对都会输，就翻牌。</translation>
    </message>
    <message>
        <source>Clear the waste, with no draw and no error.</source>
        <translation>不翻牌、不出错，清空废牌堆。</translation>
    </message>
    <message>
        <source>Play to a sure win, whatever the stock’s order.</source>
        <translation>无论牌堆顺序如何，都要稳赢。</translation>
    </message>
    <message>
        <source>One of the pairs is safe.</source>
        <translation>其中有一对是安全的。</translation>
    </message>
    <message>
        <source>Pair, or draw? Find the best move.</source>
        <translation>配对，还是翻牌？找出最佳的一步。</translation>
    </message>
    <message>
        <source>{move} is right.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}是对的。</translation>
    </message>
    <message>
        <source>Good. Go on.</source>
        <translation>很好，请继续。</translation>
    </message>
    <message>
        <source>The trap was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>陷阱是{move}。</translation>
    </message>
    <message>
        <source>You tried {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>你试的是{move}。</translation>
    </message>
    <message>
        <source>Your move in the game was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>你在实战中走的是{move}。</translation>
    </message>
    <message>
        <source>Not that one: try again</source>
        <translation>不是这一步，再试试</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这一步</translation>
    </message>
    <message>
        <source>No order of the stock could have stopped that.</source>
        <translation>无论牌堆顺序如何，这样走都能赢。</translation>
    </message>
    <message>
        <source>The waste is clear.</source>
        <translation>废牌堆已清空。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>就是这一步</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <extracomment>{verdict}: a heading such as Solved! {theme}: a lesson's name.</extracomment>
        <translation>{verdict} · 主题：{theme}</translation>
    </message>
    <message>
        <source>You found this in your game, too.</source>
        <translation>你在实战中也找到了这一步。</translation>
    </message>
    <message>
        <source>Right three times: this position will not come back.</source>
        <translation>已答对三次：这个局面不会再出现了。</translation>
    </message>
    <message>
        <source>This position is due again tomorrow.</source>
        <translation>这个局面明天会再次出现。</translation>
    </message>
    <message numerus="yes">
        <source>This position is due again in %n day(s).</source>
        <translation>
            <numerusform>这个局面%n天后会再次出现。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <extracomment>{number}: a number. {passes}: a number.</extracomment>
        <translation>第{number}/{passes}轮</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>{row}: the number of a row or a pile. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>第{row}行第{place}张</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <extracomment>{row}: the number of a row or a pile. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>第{row}行：{cards}。</translation>
    </message>
    <message>
        <source>The pyramid is gone.</source>
        <translation>金字塔已清空。</translation>
    </message>
    <message numerus="yes">
        <source>%n more under them.</source>
        <translation>
            <numerusform>下面还有%n张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s), with {card} on top</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>牌堆，%n张牌，顶上是{card}</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock, empty, ready for a redeal</source>
        <translation>牌堆，已空，可以重翻</translation>
    </message>
    <message>
        <source>It lies on {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>它压着{cards}。</translation>
    </message>
    <message>
        <source>This pass</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>尚未见过</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Waste, top first</source>
        <translation>废牌堆（从上到下）</translation>
    </message>
    <message>
        <source>{rank} on top</source>
        <extracomment>{rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>顶上是{rank}</translation>
    </message>
    <message>
        <source>{group}: {ranks}.</source>
        <extracomment>{group}: a caption, such as This pass. {ranks}: a list of ranks.</extracomment>
        <translation>{group}：{ranks}。</translation>
    </message>
    <message>
        <source>A draw brings the underlined cards to the top, unless you take a card before them.</source>
        <translation>翻牌会把带下划线的牌翻到顶上，除非你取走了排在它们前面的牌。</translation>
    </message>
    <message>
        <source>Forgiving: taking pairs as they come usually wins</source>
        <translation>比较轻松：见对就消通常也能赢</translation>
    </message>
    <message>
        <source>A choice or two will decide it</source>
        <translation>一两次选择就能决定输赢</translation>
    </message>
    <message>
        <source>Look at what each card covers before you take it</source>
        <translation>取牌前，先看看它压着什么</translation>
    </message>
    <message>
        <source>It can be won, but by very few lines</source>
        <translation>能赢，但赢法很少</translation>
    </message>
    <message>
        <source>It can be won under your rules</source>
        <translation>按你的规则能赢</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the pyramid.</source>
        <translation>
            <numerusform>金字塔还剩%n张牌。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PyramidWidgets</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>重翻</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>{action} (D or Space)</source>
        <extracomment>{action}: the button's name.</extracomment>
        <translation>{action}（D或空格键）</translation>
    </message>
    <message>
        <source>Cards Seen</source>
        <translation>见过的牌</translation>
    </message>
    <message>
        <source>The stock and the waste, as far as you have seen them</source>
        <translation>牌堆和废牌堆中你已见过的牌</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>It compares each of your own moves with the others that you had.
Luck, the level and the result play no part. Recent games weigh most.</source>
        <translation>评分会把你自己走的每一步与当时的其他选择相比较。
与运气、难度和输赢无关。越近的对局权重越大。</translation>
    </message>
    <message numerus="yes">
        <source>Your choice of moves in your last %Ln game(s), beside four simulated players.</source>
        <translation>
            <numerusform>你最近%Ln局的走法水平，与四位模拟玩家对比。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln game(s)</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>%Ln局内从{first}到{last}</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisional rating</source>
        <translation>暂定评分</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>你的评分</translation>
    </message>
    <message>
        <source>Out of 100. Probably {low} to {high}.</source>
        <extracomment>{low}: a number. {high}: a number.</extracomment>
        <translation>满分100。大致在{low}到{high}之间。</translation>
    </message>
    <message numerus="yes">
        <source>It settles after %n more game(s).</source>
        <translation>
            <numerusform>再玩%n局，评分就会稳定。</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as the best simulated player.</source>
        <translation>与最强的模拟玩家不相上下。</translation>
    </message>
    <message>
        <source>Next to catch: {name}, at {rating}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {rating}: a number.</extracomment>
        <translation>下一个追赶目标：{name}，{rating}分。</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Better: {move}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>更好的走法：{move}。</translation>
    </message>
    <message>
        <source>{card} in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>废牌堆里的{card}</translation>
    </message>
    <message>
        <source>{card}, which is next in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>废牌堆里的下一张牌{card}</translation>
    </message>
    <message>
        <source>That pair digs toward {card}, for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>那一对有助于挖出{card}，好让它配{partner}。</translation>
    </message>
    <message>
        <source>That pair, and then {cards}, frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>消除那一对，再消除{cards}，就能露出{card}，好让它配{partner}。</translation>
    </message>
    <message>
        <source>That pair frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>那一对能露出{card}，好让它配{partner}。</translation>
    </message>
    <message>
        <source>{card} was needed for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{card}本该留给{partner}。</translation>
    </message>
    <message>
        <source>{card} had to go with {partner} instead.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{card}本该改配{partner}。</translation>
    </message>
    <message>
        <source>This pair breaks the count, which was 0 for {pair}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>这一对会破坏计数：{pair}的计数原本就是0。</translation>
    </message>
    <message>
        <source>After it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the move. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>走了之后，{lock}。</translation>
    </message>
    <message>
        <source>Without it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the card that the sentence before says was needed. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>不走这一步的话，{lock}。</translation>
    </message>
    <message>
        <source>After it, some cards block each other for good.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>走了之后，有些牌会永远互相卡住。</translation>
    </message>
    <message>
        <source>It must wait: it changes what later passes turn up.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>这一步要等等：它会改变后面几轮翻出的牌。</translation>
    </message>
    <message>
        <source>It is too soon to choose partners for these cards.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>现在为这两张牌选搭档还太早。</translation>
    </message>
    <message>
        <source>A draw buries {card}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>翻牌会埋住{card}。</translation>
    </message>
    <message>
        <source>{card} deeper in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>牌堆更深处的{card}</translation>
    </message>
    <message>
        <source>{card} in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Stands for {card} or {partner} in another sentence, and so may have a rank's sign. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>牌堆里的{card}</translation>
    </message>
    <message>
        <source>{card} has no other partner.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}没有别的搭档。</translation>
    </message>
    <message>
        <source>{partner} lies on {cards}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {partner}: the card that another must pair with, as {card}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{partner}压着{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) on {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>
            <numerusform>{cards}压着{partner}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) at the bottom of a pile.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards}在列的最底层。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards}被埋住了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried in the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards}埋在废牌堆里。</numerusform>
        </translation>
    </message>
    <message>
        <source>The count keeps {cards} for the stock or the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>按计数，{cards}要留给牌堆或废牌堆。</translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Joins moves that are made one after another. {first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>{first}，然后{last}</translation>
    </message>
    <message>
        <source>A free card had to leave first.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>本该先消除一张可用牌。</translation>
    </message>
    <message>
        <source>A draw buries {card}, which can go: {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>翻牌会埋住{card}。它现在就能消除，走法是{run}。</translation>
    </message>
    <message>
        <source>That gave up {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>这一步错过了{run}。</translation>
    </message>
</context>
<context>
    <name>ResultPresenter</name>
    <message>
        <source>Replay</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ReviewComments</name>
    <message>
        <source>Find something better than {move}, and play it on the table.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>找出比{move}更好的一步，在牌桌上走出来。</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>找出更好的一步</translation>
    </message>
    <message>
        <source>The game was already lost. This is judged on what you could see.</source>
        <translation>当时这局已经输了。这一步是按你能看到的牌来评价的。</translation>
    </message>
    <message>
        <source>Play On Anyway</source>
        <translation>仍要继续</translation>
    </message>
    <message>
        <source>Play from Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>从第{number}步玩起</translation>
    </message>
    <message>
        <source>Just before that move, it can still be won.</source>
        <translation>在那一步之前，这局仍然能赢。</translation>
    </message>
    <message>
        <source>Nothing can win from here</source>
        <translation>从这里起已无法获胜</translation>
    </message>
    <message>
        <source>Go to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>跳到第{number}步</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>运气不好</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>It can still be won.</source>
        <translation>这局仍然能赢。</translation>
    </message>
    <message>
        <source>Nothing can win: the stock’s order is against it.</source>
        <translation>怎么走都赢不了：牌堆的顺序不利。</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <extracomment>{chance}: a percentage.</extracomment>
        <translation>你的胜率为{chance}。</translation>
    </message>
    <message>
        <source>Where the game stands</source>
        <translation>当前局势</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>败局已定</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>无牌可走</translation>
    </message>
    <message>
        <source>Nothing can win: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>怎么走都赢不了：{lock}。</translation>
    </message>
    <message>
        <source>Nothing can win: some cards block each other.</source>
        <translation>怎么走都赢不了：有些牌互相卡住了。</translation>
    </message>
    <message>
        <source>{move} was as good as any move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}不比任何一步差。</translation>
    </message>
    <message>
        <source>{move} was the coach’s move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}正是教练的选择。</translation>
    </message>
    <message>
        <source>{move} was the only move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}是唯一的走法。</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>好眼力</translation>
    </message>
    <message>
        <source>{move} was a trap.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}是个陷阱。</translation>
    </message>
    <message>
        <source>Find the Better Move</source>
        <translation>找更好的走法</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>返回对局</translation>
    </message>
    <message>
        <source>These moves are only a trial: your game is unchanged.</source>
        <translation>这几步只是试走，不会改变你的对局。</translation>
    </message>
    <message>
        <source>Trying a line</source>
        <translation>试走中</translation>
    </message>
    <message>
        <source>Trial · {grade}</source>
        <extracomment>{grade}: a move's grade, such as Mistake.</extracomment>
        <translation>试走 · {grade}</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>你找到了</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance fell to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>随后翻出{card}，你的胜率降到{chance}。</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance rose to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>随后翻出{card}，你的胜率升到{chance}。</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>能赢</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>会输</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}步</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Previous key moment (Page Up)</source>
        <translation>上一个关键时刻（Page Up）</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next key moment (Page Down)</source>
        <translation>下一个关键时刻（Page Down）</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>从这里玩起</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>正在分析对局…</translation>
    </message>
</context>
<context>
    <name>ReviewPresenter</name>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>这正是实战中走的那一步。再找找别的。</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>主页</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Look:</source>
        <translation>外观：</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>文字大小：</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>text</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Table:</source>
        <translation>牌桌：</translation>
    </message>
    <message>
        <source>Card back:</source>
        <translation>牌背：</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>四色牌面</translation>
    </message>
    <message>
        <source>Deck:</source>
        <translation>牌面：</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>醒目</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>左手模式</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>语言：</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>动画：</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示计时</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>Pair in one click when a card has only one partner</source>
        <translation>只有一张搭档时，单击即配对</translation>
    </message>
    <message>
        <source>Remove free kings automatically</source>
        <translation>自动消除可用的K</translation>
    </message>
    <message>
        <source>The coach speaks up:</source>
        <translation>教练何时提醒：</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>When the game is lost</source>
        <translation>败局已定时</translation>
    </message>
    <message>
        <source>At each mistake</source>
        <translation>每次失误时</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>显示计数</translation>
    </message>
    <message>
        <source>Show the Cards to Come</source>
        <translation>显示待翻的牌</translation>
    </message>
    <message>
        <source>Show the Cards Seen</source>
        <translation>显示见过的牌</translation>
    </message>
    <message>
        <source>Allow hints and solutions</source>
        <translation>允许提示和解法</translation>
    </message>
    <message>
        <source>Finish automatically once the win is certain</source>
        <translation>胜局已定时自动完成</translation>
    </message>
    <message>
        <source>Offer a review when a game ends</source>
        <translation>对局结束时询问是否复盘</translation>
    </message>
</context>
<context>
    <name>ShowMePresenter</name>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: the step before.</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Show Me · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>演示 · 第{number}/{total}步</translation>
    </message>
    <message>
        <source>If the stock came like this · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>假如牌堆是这个顺序 · 第{number}/{total}步</translation>
    </message>
    <message>
        <source>Playing on…</source>
        <translation>继续往下走…</translation>
    </message>
    <message>
        <source>Dead end: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>死局：{lock}。</translation>
    </message>
    <message>
        <source>Now the better move, against the same cards: {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>现在用同样的牌，看看更好的走法：{move}。</translation>
    </message>
    <message>
        <source>Here is the point: {move} can go, and the game can be won.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>关键就在这里：可以走{move}，这局就能赢。</translation>
    </message>
    <message>
        <source>Now there is no dead end: this game can be won.</source>
        <translation>现在没有死局了：这局能赢。</translation>
    </message>
    <message numerus="yes">
        <source>{move} throws away about %n game(s) in 100.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>
            <numerusform>{move}会让你每100局白白输掉约%n局。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} loses whatever the stock’s order.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>无论牌堆顺序如何，{move}都会输。</translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s) are played.</source>
        <translation>
            <numerusform>又走了%n步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play goes on with {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>接着走{moves}。</translation>
    </message>
    <message>
        <source>{move} would lose too.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}同样会输。</translation>
    </message>
    <message>
        <source>You draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>你翻出{cards}。</translation>
    </message>
    <message>
        <source>Suppose that you draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>假设你翻出{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>After %n draw(s), {card} comes.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>翻牌%n次后，{card}出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves}, and so on</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>{moves}，等等</translation>
    </message>
    <message>
        <source>Best play: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>最佳走法：{moves}。</translation>
    </message>
    <message>
        <source>Nothing wins. Best try: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>怎么走都赢不了。最顽强的走法：{moves}。</translation>
    </message>
    <message>
        <source>Dead end: no pair is left that leads on.</source>
        <translation>死局：已没有能打开局面的配对。</translation>
    </message>
    <message>
        <source>Dead end: {card} waits in vain for a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>死局：{card}等不到搭档了。</translation>
    </message>
    <message>
        <source>{over} lies on {under}, and must leave first.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over}压着{under}，必须先消除。</translation>
    </message>
    <message>
        <source>{over} lies on {under}, so they cannot pair.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over}压着{under}，所以它们不能配对。</translation>
    </message>
    <message>
        <source>{over} lies on {under}, which {other} needs.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below. {other}: a card's sign.</extracomment>
        <translation>{over}压着{other}需要的{under}。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>stock</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>废牌堆</translation>
    </message>
    <message>
        <source>{card}, {place}, covered, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}，{place}，被压住，已选中</translation>
    </message>
    <message>
        <source>{card}, {place}, free, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}，{place}，可用，已选中</translation>
    </message>
    <message>
        <source>{card}, {place}, free</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}，{place}，可用</translation>
    </message>
    <message>
        <source>{card}, {place}, covered</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}，{place}，被压住</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{place}，空</translation>
    </message>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>
            <numerusform>{place}，%n张牌，背面朝上</numerusform>
        </translation>
    </message>
    <message>
        <source>{place}, from the free card back: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}，从可用牌往里：{cards}。</translation>
    </message>
    <message>
        <source>{place}: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}：{cards}。</translation>
    </message>
    <message>
        <source>No card is free.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>没有可用牌。</translation>
    </message>
    <message>
        <source>Free cards: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>可用牌：{cards}。</translation>
    </message>
    <message>
        <source>Covered only by a partner: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>只被搭档压着：{cards}。</translation>
    </message>
    <message>
        <source>Selected: {card}. It pairs with: {cards}.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>已选中：{card}。可配：{cards}。</translation>
    </message>
    <message>
        <source>Selected: {card}. It has no free partner.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>已选中：{card}。没有可用的搭档。</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <extracomment>Only a screen reader says this. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>提示：{move}。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>
            <numerusform>已走%n步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>已消除：{cards}。</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>现在可用：{cards}。</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>废牌堆已重翻。</translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>翻出：{card}。还剩%n张。</numerusform>
        </translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>Only a screen reader says this. {number}: a number.</extracomment>
        <translation>第{number}列</translation>
    </message>
    <message>
        <source>Pairs still to make inside the piles: {pairs}.</source>
        <extracomment>Only a screen reader says this. {pairs}: a list of pairs of ranks, each with its count.</extracomment>
        <translation>列与列之间还要配的对子：{pairs}。</translation>
    </message>
    <message>
        <source>Stock, from the next draw on: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>牌堆，从下一张起：{cards}。</translation>
    </message>
</context>
<context>
    <name>StarRow</name>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>无辅助</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>无撤销</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3: {goals}.</source>
        <extracomment>{goals}: a list of the stars earned.</extracomment>
        <translation>
            <numerusform>3颗星中获得%n颗：{goals}。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StockTray</name>
    <message>
        <source>to come, in any order</source>
        <translation>待翻，顺序不定</translation>
    </message>
</context>
<context>
    <name>StopPresenter</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>无牌可走</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>地图</translation>
    </message>
    <message>
        <source>Back to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>退回第{number}步</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>输在第{number}步</translation>
    </message>
    <message>
        <source>Stop {number} won!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}关已通过！</translation>
    </message>
    <message>
        <source>Chapter {number}: {stops}</source>
        <extracomment>{number}: a number. {stops}: a text such as “3 of 10 stops won”.</extracomment>
        <translation>第{number}章：{stops}</translation>
    </message>
    <message>
        <source>Chapter {number} complete!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}章完成！</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>接下来：{title}</translation>
    </message>
    <message>
        <source>You had a hint. Try Again starts afresh.</source>
        <translation>你用过提示。点“再试一次”可从头再来。</translation>
    </message>
</context>
<context>
    <name>StreakTile</name>
    <message>
        <source>Finish a daily deal, a new stop or Train to light today’s flame.</source>
        <translation>完成一次每日挑战、一个新关卡或训练，点燃今天的火苗。</translation>
    </message>
    <message>
        <source>Today counts for your streak.</source>
        <translation>今天已打卡。</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n day(s).</source>
        <translation>
            <numerusform>你的最佳纪录：%n天。</numerusform>
        </translation>
    </message>
    <message>
        <source>A fresh start</source>
        <translation>新的开始</translation>
    </message>
    <message>
        <source>Your streak</source>
        <translation>连续打卡</translation>
    </message>
    <message>
        <source>One missed day in seven is forgiven.</source>
        <translation>每七天可以漏掉一天，不算中断。</translation>
    </message>
    <message>
        <source>Two days were missed in one week, so it counts from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>一周内漏了两天，所以从{date}重新算起。</translation>
    </message>
    <message numerus="yes">
        <source>A missed day was forgiven. Another can be in %n day(s).</source>
        <translation>
            <numerusform>漏掉的一天不算中断。%n天后可再漏一天。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won, with no error.</source>
        <translation>你赢了，而且毫无差错。</translation>
    </message>
    <message>
        <source>You have made no error so far.</source>
        <translation>到目前为止，你没有任何差错。</translation>
    </message>
    <message>
        <source>Move {number} has cost you most so far: {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>到目前为止，第{number}步的代价最大：{move}。</translation>
    </message>
    <message>
        <source>Learn from your costliest error: {move}, at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>从代价最大的失误中学习：第{number}步的{move}。</translation>
    </message>
    <message>
        <source>You won, though move {number} put that at risk.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>你赢了，不过第{number}步有些危险。</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>牌桌</translation>
    </message>
</context>
<context>
    <name>Thirteens</name>
    <message>
        <source>space {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}格</translation>
    </message>
    <message>
        <source>It always comes out: play for your best time</source>
        <translation>总能消完：挑战你的最佳用时吧</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Your chance through the game</source>
        <translation>你在整局中的胜率变化</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>各步走法</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>输在第{number}步</translation>
    </message>
    <message>
        <source>After the loss, the grey curve is only what your chance seemed to be.</source>
        <translation>败着之后，灰色曲线只是你表面上的胜率。</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>每日</translation>
    </message>
    <message>
        <source>Your Game</source>
        <translation>原对局</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>返回原对局</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Daily deal: won today</source>
        <translation>每日挑战：今天已获胜</translation>
    </message>
    <message>
        <source>Daily deal: today’s is waiting</source>
        <translation>每日挑战：今天还没玩</translation>
    </message>
    <message>
        <source>Daily deal: today’s can still be won</source>
        <translation>每日挑战：今天仍有机会获胜</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>Chapter {number}, {game}: {title}</source>
        <extracomment>{number}: a number. {game}: a game's name, which takes no ending. {title}: the name of a chapter or a lesson.</extracomment>
        <translation>第{number}章，{game}：{title}</translation>
    </message>
    <message>
        <source>A whole deal</source>
        <translation>完整牌局</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>课程：{title}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>你在这里</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Puzzle level</source>
        <translation>谜题等级</translation>
    </message>
    <message>
        <source>Errors in your games</source>
        <translation>你对局中的失误</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>各主题的谜题</translation>
    </message>
    <message>
        <source>It rises as you solve puzzles in Train, and falls as you miss them.</source>
        <translation>在训练中解出谜题会上升，答错则会下降。</translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln answer(s).</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>%Ln次作答，从{first}到{last}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach looks through each game that you finish.</source>
        <translation>你每玩完一局，教练都会分析一遍。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s), with a bar for each. The costliest cause is first.</source>
        <translation>
            <numerusform>你最近的%n局，每根柱子代表一局。代价最大的原因排在最前。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None in your last %n game(s).</source>
        <translation>
            <numerusform>你最近的%n局中没有失误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other causes</source>
        <translation>其他原因</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Fewer lately</source>
        <translation>最近变少</translation>
    </message>
    <message>
        <source>More lately</source>
        <translation>最近变多</translation>
    </message>
    <message>
        <source>{right} of {total}</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>{right}/{total}</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>训练</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>你累计已解出%Ln道。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WayPage</name>
    <message>
        <source>rating in Links</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Links评分</translation>
    </message>
    <message numerus="yes">
        <source>rating, after %n more game(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>评分（还需%n局）</numerusform>
        </translation>
    </message>
    <message>
        <source>rating in Links, up {points}</source>
        <extracomment>A text in lower case is the caption under a figure. {points}: a number.</extracomment>
        <translation>Links评分，上升{points}</translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>颗星（共%n颗）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>章（共%n章）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>座奖杯（共%n座）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>连续天数</numerusform>
        </translation>
    </message>
    <message>
        <source>Card backs and tables to earn</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>可赢得的牌背和牌桌</translation>
    </message>
    <message>
        <source>Trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>奖杯</translation>
    </message>
</context>
<context>
    <name>WeaknessRow</name>
    <message>
        <source>Train This</source>
        <translation>专项训练</translation>
    </message>
    <message>
        <source>To work on: {theme}. Lately, such errors take {cost} off your chance in a game.</source>
        <extracomment>{theme}: a lesson's name. {cost}: a percentage.</extracomment>
        <translation>有待加强：{theme}。最近，这类失误让你每局的胜率降低{cost}。</translation>
    </message>
    <message>
        <source>To work on: {theme}.</source>
        <extracomment>{theme}: a lesson's name.</extracomment>
        <translation>有待加强：{theme}。</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message numerus="yes">
        <source>%n of the last seven days counted</source>
        <translation>
            <numerusform>最近七天打卡%n天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinText</name>
    <message>
        <source>A file showed moves of this deal</source>
        <translation>文件中显示过这个牌局的走法</translation>
    </message>
    <message>
        <source>You had a hint on an earlier go</source>
        <translation>你在之前的尝试中用过提示</translation>
    </message>
    <message>
        <source>The coach told you when to go back</source>
        <translation>教练告诉过你何时退回</translation>
    </message>
    <message>
        <source>The coach helped with this deal</source>
        <translation>教练在这个牌局中帮过你</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>你的首场胜利</translation>
    </message>
    <message>
        <source>Your best time at this level</source>
        <translation>你在此难度的最佳用时</translation>
    </message>
    <message>
        <source>Your first win at this level</source>
        <translation>你在此难度的首场胜利</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n连胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续%n天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln分</numerusform>
        </translation>
    </message>
</context>
</TS>
