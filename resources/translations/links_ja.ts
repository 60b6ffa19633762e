<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>About</name>
    <message>
        <source>Pair free cards that add up to 13. Free, offline, and with no account.

Released under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL version 3.</source>
        <extracomment>{qt}: a version number.</extracomment>
        <translation>合計が13になるフリーのカードをペアにするゲームです。無料、オフラインで、アカウントも不要です。

MITライセンスで公開しています。Qt {qt}とPySide6をLGPLバージョン3に基づいて使用しています。</translation>
    </message>
    <message>
        <source>The translations are model-translated. No native speaker has reviewed them.</source>
        <translation>翻訳はAIモデルによるものです。ネイティブスピーカーの確認は受けていません。</translation>
    </message>
    <message>
        <source>About Links Solitaire</source>
        <translation>Links Solitaireについて</translation>
    </message>
    <message>
        <source>Open Data Folder</source>
        <translation>データフォルダーを開く</translation>
    </message>
    <message>
        <source>No file manager answered. Your games are kept in:</source>
        <translation>ファイルマネージャーが応答しませんでした。ゲームの保存先：</translation>
    </message>
    <message>
        <source>Paste it into the page that is opening in your browser.</source>
        <translation>ブラウザーで開くページに貼り付けてください。</translation>
    </message>
    <message>
        <source>Paste it into a message to whoever gave you the game.</source>
        <translation>このゲームをくれた人へのメッセージに貼り付けてください。</translation>
    </message>
    <message>
        <source>A report with the version, your system and this game is copied.</source>
        <translation>バージョン、システム情報、このゲームを含むレポートをコピーしました。</translation>
    </message>
</context>
<context>
    <name>AdviceNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>The coach cannot tell yet. Try a few moves later.</source>
        <translation>まだ判断がつきません。数手進めてからお試しください。</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>実演</translation>
    </message>
    <message>
        <source>{grade}: {move}</source>
        <extracomment>{grade}: a move's grade, such as Mistake. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{grade}：{move}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>取り消し</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>新規ディール</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>敗着の前へ</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>プレイ続行</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A button: stop playing the solution.</extracomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Playing a winning line.</source>
        <translation>勝ち筋を再生しています。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Your links: {links}.</source>
        <extracomment>{links}: a list of pairs.</extracomment>
        <translation>あなたのリンク：{links}。</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Back Up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Backed up to “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>「{name}」にバックアップしました。</translation>
    </message>
    <message>
        <source>On another computer, open it with Game → Restore.</source>
        <translation>別のコンピューターでは「ゲーム」→「復元」で開いてください。</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>バックアップは作成されませんでした。</translation>
    </message>
    <message>
        <source>Lose what “{name}” holds?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>「{name}」の内容が失われてもよいですか？</translation>
    </message>
    <message>
        <source>To lose nothing, restore it first or choose another name.</source>
        <translation>内容を残すには、先に復元するか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>To lose nothing, choose another name.</source>
        <translation>内容を残すには、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップ中…</translation>
    </message>
    <message>
        <source>“{name}” could not be restored, and nothing has changed.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>「{name}」を復元できませんでした。何も変更されていません。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>このバックアップを復元しますか？</translation>
    </message>
    <message>
        <source>Its last game is from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>最後のゲームは{date}のものです。</translation>
    </message>
    <message>
        <source>Whatever this computer lacks is added, and nothing is deleted.</source>
        <translation>このコンピューターにないものだけを追加します。何も削除されません。</translation>
    </message>
    <message>
        <source>Also use its settings</source>
        <translation>設定も復元する</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>The settings could not be restored.</source>
        <translation>設定を復元できませんでした。</translation>
    </message>
    <message>
        <source>Added: {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>追加：{contents}。</translation>
    </message>
    <message numerus="yes">
        <source>Brought up to date: %Ln game(s).</source>
        <translation>
            <numerusform>%Ln件のゲームを更新しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer already had all its games.</source>
        <translation>ゲームはすべて、すでにこのコンピューターにありました。</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>バックアップを復元しました。</translation>
    </message>
    <message>
        <source>It holds {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>{contents}が入っています。</translation>
    </message>
    <message>
        <source>It holds no game yet.</source>
        <translation>ゲームはまだ入っていません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>ゲーム%Ln件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson(s)</source>
        <translation>
            <numerusform>レッスン%Ln件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved puzzle(s)</source>
        <translation>
            <numerusform>解いたパズル%Ln問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stop(s) of the Journey</source>
        <translation>
            <numerusform>旅の%Lnステージ</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message>
        <source>The game of the calendar</source>
        <translation>カレンダーに表示するゲーム</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>未プレイ</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>See</source>
        <extracomment>A button: look at a daily deal that is won.</extracomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>★ Every day won</source>
        <translation>★ 全日クリア</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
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
        <translation>クラブのエース</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤのエース</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートのエース</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードのエース</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの2</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの2</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの2</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの3</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの3</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの3</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの4</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの4</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの4</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの5</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの5</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの5</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの6</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの6</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの6</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの7</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの7</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの7</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの8</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの8</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの8</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの9</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの9</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの9</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブの10</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤの10</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートの10</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードの10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブのジャック</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤのジャック</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートのジャック</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードのジャック</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブのクイーン</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤのクイーン</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートのクイーン</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードのクイーン</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クラブのキング</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ダイヤのキング</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ハートのキング</translation>
    </message>
    <message>
        <source>king of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>スペードのキング</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>エース</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>ジャック</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>キング</translation>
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
        <translation>ディールの選択</translation>
    </message>
    <message>
        <source>Deal &amp;number:</source>
        <translation>ディール番号(&amp;N)：</translation>
    </message>
    <message>
        <source>From 1 to 2,147,483,647. A number always gives the same cards.</source>
        <translation>1から2,147,483,647まで。同じ番号なら、いつも同じカードが配られます。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>&amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>旅(&amp;J)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stop</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>次ステージ(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>新規ディール(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Level and Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>難易度とルール(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>デイリー(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Back to Your Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>元のゲームへ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Choose Deal…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ディールの選択(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Restart Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>Change &amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ゲームの変更(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>名前を付けて保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>記録(&amp;P)</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>バックアップ(&amp;U)…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>復元(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ローカルルール(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;House Rules: {rules}…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu. {rules}: a list of house rules.</extracomment>
        <translation>ローカルルール：{rules}(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ゲームをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy Deal &amp;Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ディール番号をコピー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ゲームや番号を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;Count</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>カウント(&amp;C)</translation>
    </message>
    <message>
        <source>Cards &amp;to Come</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>これから出るカード(&amp;T)</translation>
    </message>
    <message>
        <source>Cards &amp;Seen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>見たカード(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>サウンド(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>解答を表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>このゲームの振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>トレーニング(&amp;T)</translation>
    </message>
    <message>
        <source>One-Minute &amp;Lesson</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>1分レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>Send &amp;Feedback</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>フィードバックを送信(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;About Links Solitaire</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Links Solitaireについて(&amp;A)</translation>
    </message>
    <message>
        <source>Nothing to train today. Your own mistakes come back here on later days.</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>今日のトレーニングはありません。ゲームでのミスは、後日ここで出題されます。</translation>
    </message>
</context>
<context>
    <name>CountStrip</name>
    <message>
        <source>The count</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Cards to Come</source>
        <translation>これから出るカード</translation>
    </message>
    <message>
        <source>Cards to Come: the ranks that are still in the stock</source>
        <translation>これから出るカード：山札に残っている数字</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>The chips below count the pairs to make between two piles. At ×0, save those cards for the ones that you draw.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>下の数字（カウント）は、列どうしで作るペアの残り数です。×0のカードは、山札から出るカードの相手として残しましょう。</translation>
    </message>
    <message>
        <source>{pair}: all four pairs are made.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}：4組すべて作りました。</translation>
    </message>
    <message>
        <source>{pair}: make none inside the piles. The stock and waste need them all.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}：列どうしでは作らないでください。すべて山札と捨て札に必要です。</translation>
    </message>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>
            <numerusform>{pair}：列どうしであと%n組作ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The piles have no {wanted} left for one {rank} in the stock or the waste.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>山札か捨て札にある{rank}のうち1枚は、相手の{wanted}が列に残っていません。</translation>
    </message>
    <message>
        <source>Still in the stock: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>山札の残り：{ranks}。</translation>
    </message>
    <message>
        <source>Click the stock to draw its top card, the one that shows whole.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>山札をクリックすると、全体が見えている一番上のカードをめくります。</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>山札は空です。</translation>
    </message>
    <message>
        <source>The stock holds, in some order: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>山札にあるカード（順不同）：{ranks}。</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Won at the first try</source>
        <translation>初挑戦で勝利</translation>
    </message>
    <message>
        <source>Won at try {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}回目の挑戦で勝利</translation>
    </message>
    <message>
        <source>First try lost</source>
        <translation>初挑戦は負け</translation>
    </message>
    <message>
        <source>After its day</source>
        <translation>後日プレイ</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <extracomment>{share}: a percentage.</extracomment>
        <translation>正確度{share}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>助けあり</translation>
    </message>
    <message>
        <source>First try: won before its day</source>
        <translation>初挑戦：当日より前に勝利</translation>
    </message>
    <message numerus="yes">
        <source>First try: %n card(s) left</source>
        <translation>
            <numerusform>初挑戦：残り%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>First try: solved by the coach</source>
        <translation>初挑戦：コーチが解答</translation>
    </message>
    <message>
        <source>no undos</source>
        <translation>戻しなし</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>ヒントなし</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>戻し%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント%n回</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Designs</name>
    <message>
        <source>Rings</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>リング</translation>
    </message>
    <message>
        <source>Lattice</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>格子</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>陽光</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>スカラベ</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>モザイク</translation>
    </message>
    <message>
        <source>Koi</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>錦鯉</translation>
    </message>
    <message>
        <source>Crossed keys</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>交差する鍵</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>日の出</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>孔雀</translation>
    </message>
    <message>
        <source>Moons</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>月</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>グリーン</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>ブルー</translation>
    </message>
    <message>
        <source>Wine</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>ワイン</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>サンド</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>ラグーン</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>森</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>真夜中</translation>
    </message>
    <message>
        <source>Nile</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>ナイル</translation>
    </message>
    <message>
        <source>Temple</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>神殿</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>End your first try at this daily deal?</source>
        <translation>このデイリーの初挑戦を終了しますか？</translation>
    </message>
    <message>
        <source>Your first try is the day’s result.</source>
        <translation>最初の挑戦の結果が、その日の記録になります。</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>プレイ続行</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>残り%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {points}</source>
        <extracomment>{points}: a number.</extracomment>
        <translation>スコア：{points}</translation>
    </message>
    <message>
        <source>Best {figure}</source>
        <extracomment>{figure}: a score or a time.</extracomment>
        <translation>ベスト{figure}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>残り枚数</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>テーブルに%n枚残っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>新規ディール</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>No more pairs can come</source>
        <translation>もうペアはできません</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>手詰まりです</translation>
    </message>
    <message>
        <source>This game was already won, so it adds nothing to your statistics.</source>
        <translation>このゲームはすでに勝っているため、統計には加算されません。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解答終了</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>元のゲームへ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>That is one way to win it.</source>
        <translation>これが勝ち方の一例です。</translation>
    </message>
    <message>
        <source>It does not count against you.</source>
        <translation>負けには数えません。</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>敗着の前へ</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>勝ちました！</translation>
    </message>
    <message>
        <source>Daily deal won!</source>
        <translation>デイリーに勝ちました！</translation>
    </message>
    <message>
        <source>Deal of {date} won!</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>{date}のディールに勝ちました！</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <extracomment>{level}: a level's name, such as Easy.</extracomment>
        <translation>{level}に挑戦</translation>
    </message>
    <message>
        <source>Copied. It gives away no card.</source>
        <translation>コピーしました。カードのネタバレはありません。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>The stock and the waste are both empty.</source>
        <translation>山札も捨て札も空です。</translation>
    </message>
    <message>
        <source>{first} + {second} is {total}, not 13.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name. {total}: a number.</extracomment>
        <translation>{first} + {second}は{total}で、13になりません。</translation>
    </message>
    <message>
        <source>The stock is empty: there is only one pass.</source>
        <translation>山札は空です。めくれるのは1周だけです。</translation>
    </message>
    <message>
        <source>There is no need to draw: spaces fill by themselves.</source>
        <translation>めくる必要はありません。空いた場所は自動で埋まります。</translation>
    </message>
    <message>
        <source>This game has no redeal.</source>
        <translation>このゲームでは捨て札を山札に戻せません。</translation>
    </message>
    <message>
        <source>The stock is not empty yet.</source>
        <translation>山札がまだ残っています。</translation>
    </message>
    <message>
        <source>The stock is empty: a redeal must come first.</source>
        <translation>山札は空です。先に捨て札を山札に戻してください。</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>山札はこれが最後の1周でした。</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>このゲームはすでに勝っています。</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}はほかのカードの下になっています。</translation>
    </message>
    <message>
        <source>{card} is still in the stock.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}はまだ山札の中です。</translation>
    </message>
    <message>
        <source>{card} has already left the table.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}はもうテーブルにありません。</translation>
    </message>
    <message>
        <source>{card} needs a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}には相手が必要です。</translation>
    </message>
    <message>
        <source>A king needs no partner: just click it.</source>
        <translation>キングに相手は要りません。クリックするだけです。</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>{line}: a line's number. {cause}: a sentence, or a system's own words.</extracomment>
        <translation>{line}行目：{cause}</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Links Solitaire and are left as they are. You can play, but nothing will be saved.</source>
        <translation>保存済みのゲームは新しいLinks Solitaireのものなので、そのまま残してあります。プレイはできますが、何も保存されません。</translation>
    </message>
    <message>
        <source>An older Links Solitaire is still open. Please close that window, so that your saved games can be brought up to date.</source>
        <translation>古いLinks Solitaireがまだ開いています。保存済みのゲームを更新するため、そのウィンドウを閉じてください。</translation>
    </message>
    <message>
        <source>Games cannot be saved for now: {folder} is full, read-only or busy. Play on, and they will be saved as soon as they can be.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>今はゲームを保存できません。{folder}に空きがないか、読み取り専用か、使用中です。そのままプレイしてください。可能になりしだい保存します。</translation>
    </message>
    <message>
        <source>Your saved games could not be used ({cause}) and are left as they are. You can play, but this game may not be saved.</source>
        <extracomment>{cause}: a sentence, or a system's own words.</extracomment>
        <translation>保存済みのゲームを使用できなかったため（{cause}）、そのまま残してあります。プレイはできますが、このゲームは保存されないことがあります。</translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were repaired, and none is lost: %n game(s).</source>
        <translation>
            <numerusform>保存済みのゲーム%n件を修復しました。失われたものはありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were damaged, and %n game(s) could be rescued.</source>
        <translation>
            <numerusform>保存済みのゲームが破損していましたが、%n件を復旧できました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved games were damaged, so a new history has begun.</source>
        <translation>保存済みのゲームが破損していたため、新しい履歴を開始しました。</translation>
    </message>
    <message>
        <source>The old file is kept as {name}, in {folder}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {folder}: a folder's path.</extracomment>
        <translation>古いファイルは{name}という名前で{folder}に残してあります。</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland).
On a machine with no screen, install xvfb and use xvfb-run, or use links-cli.</source>
        <translation>Links Solitaireはディスプレイを開けません。デスクトップセッション（X11またはWayland）から起動してください。
画面のないマシンでは、xvfbをインストールしてxvfb-runを使うか、links-cliを使ってください。</translation>
    </message>
    <message>
        <source>Links Solitaire needs the system library {library}.</source>
        <extracomment>{library}: a file's name.</extracomment>
        <translation>Links Solitaireにはシステムライブラリ{library}が必要です。</translation>
    </message>
    <message>
        <source>Links Solitaire cannot load one of its parts. Please install the game again.</source>
        <translation>Links Solitaireの一部を読み込めません。ゲームを再インストールしてください。</translation>
    </message>
    <message>
        <source>Something went wrong, and Links Solitaire has to close.</source>
        <translation>問題が発生したため、Links Solitaireを終了します。</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>詳細は{path}にあります。</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>“{name}” could not be opened.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>「{name}」を開けませんでした。</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>「{name}」を保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>「{name}」として保存しました。</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>deal-{number}</source>
        <extracomment>A file's name. {number}: a number.</extracomment>
        <translation>ディール-{number}</translation>
    </message>
    <message>
        <source>game</source>
        <extracomment>A file's name.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>ゲームの保存</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>ゲームをコピーしました。</translation>
    </message>
    <message>
        <source>The deal number is copied.</source>
        <translation>ディール番号をコピーしました。</translation>
    </message>
    <message>
        <source>What you pasted could not be opened.</source>
        <translation>貼り付けた内容を開けませんでした。</translation>
    </message>
    <message>
        <source>You had played on since then, so this is an undo. Redo goes forward.</source>
        <translation>その後もプレイを進めていたため、手を戻した状態になります。「やり直し」で先へ進めます。</translation>
    </message>
    <message>
        <source>Links games (*.links)</source>
        <translation>Linksのゲーム (*.links)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Replace “{name}”?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>「{name}」を置き換えますか？</translation>
    </message>
    <message>
        <source>There is already a file of that name in this folder.</source>
        <translation>このフォルダーには同じ名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Ready to play</source>
        <translation>いつでもどうぞ</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>デイリー</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>残り%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>Today’s Deal</source>
        <translation>今日のディール</translation>
    </message>
    <message>
        <source>Today: {stars}</source>
        <extracomment>{stars}: a number of stars, or a row of them.</extracomment>
        <translation>今日：{stars}</translation>
    </message>
    <message>
        <source>Today’s deal of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}の今日のディール</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Pyramid</source>
        <translation>ピラミッド</translation>
    </message>
    <message>
        <source>King Tut</source>
        <translation>ツタンカーメン</translation>
    </message>
    <message>
        <source>Thirteens</source>
        <translation>サーティーン</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Best</source>
        <extracomment>A move's grade. They go Best, Good, Inaccuracy, Mistake, Blunder, as in chess.</extracomment>
        <translation>最善手</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好手</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>疑問手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>悪手</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>大悪手</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move}を選ぶと、勝率は{best}から{chance}に下がります。</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}, and loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move}を選ぶと勝率は{best}から{chance}に下がり、この山札では負けになります。</translation>
    </message>
    <message>
        <source>{move} keeps your chance at {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move}なら、勝率は{chance}のままです。</translation>
    </message>
    <message>
        <source>{move} gives {chance}, close to the best, {best}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage. {best}: the best figure, such as 62%.</extracomment>
        <translation>{move}の勝率は{chance}で、最善の{best}に近い値です。</translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}では負けになります。</translation>
    </message>
    <message>
        <source>{move} keeps the game winnable.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}なら、勝ち筋が残ります。</translation>
    </message>
    <message>
        <source>{move} leaves every card a partner.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}なら、どのカードにも相手が残ります。</translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>大悪手%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>悪手%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>疑問手%n回</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>With this rule and those above, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>ここまでのコツをすべて使うと、仮想プレイヤーはランダムなディールの{rate}%に勝ちます。</translation>
    </message>
    <message>
        <source>Kings need no partner</source>
        <translation>キングに相手は不要</translation>
    </message>
    <message>
        <source>A king is worth 13. When it is free, one click removes it.</source>
        <translation>キングは13です。フリーなら、クリック1回で取れます。</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>合計13になるフリーのカードをペアに</translation>
    </message>
    <message>
        <source>The last card of each pile is free. Click one and then its partner, or drag one onto the other. Suits do not matter, and nothing moves between piles.</source>
        <translation>各列の一番手前のカードがフリー（取れるカード）です。1枚をクリックしてから相手をクリックするか、相手の上へドラッグします。マークは関係ありません。カードを別の列へ動かすことはできません。</translation>
    </message>
    <message>
        <source>One pass through the stock</source>
        <translation>山札は1周だけ</translation>
    </message>
    <message>
        <source>Click the stock to turn a card onto the waste. The top card of the waste is free, and can pair with a pile card only. You win when all 52 cards are gone.</source>
        <translation>山札をクリックすると、1枚めくって捨て札に置きます。捨て札の一番上はフリーで、列のカードとだけペアにできます。52枚すべてなくなれば勝ちです。</translation>
    </message>
    <message>
        <source>Watch the count</source>
        <translation>カウントに注目</translation>
    </message>
    <message>
        <source>Pick a pile’s free card</source>
        <translation>列のフリーのカードを選ぶ</translation>
    </message>
    <message>
        <source>Pick the waste’s free card</source>
        <translation>捨て札のフリーのカードを選ぶ</translation>
    </message>
    <message>
        <source>D or Space</source>
        <translation>Dまたはスペース</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>めくる</translation>
    </message>
    <message>
        <source>Read out the pile under the cursor</source>
        <translation>カーソル位置の列を読み上げる</translation>
    </message>
    <message>
        <source>Read out the count</source>
        <translation>カウントを読み上げる</translation>
    </message>
    <message>
        <source>Read out what the stock holds</source>
        <translation>山札の中身を読み上げる</translation>
    </message>
    <message>
        <source>Seven piles and one pass. A game of skill, with odds and a coach.</source>
        <translation>7つの列に、山札は1周。勝率とコーチを味方に、腕で勝負するゲームです。</translation>
    </message>
    <message>
        <source>You win when the pyramid is gone.</source>
        <translation>ピラミッドがなくなれば勝ちです。</translation>
    </message>
    <message>
        <source>A card of the pyramid is free once both cards that lie on it are gone. Click one and then its partner, or drag one onto the other.</source>
        <translation>ピラミッドのカードは、上に重なる2枚がなくなるとフリー（取れるカード）になります。1枚をクリックしてから相手をクリックするか、相手の上へドラッグします。</translation>
    </message>
    <message>
        <source>Look at what a card covers</source>
        <translation>カードの下に注目</translation>
    </message>
    <message>
        <source>A card can never pair with one under it, so this 4 needs another 9. Before you use a partner up, see whether some card needs it more.</source>
        <translation>カードは自分の下にあるカードとはペアにできないので、この4には別の9が必要です。相手を使う前に、もっと必要としているカードがないか確かめましょう。</translation>
    </message>
    <message>
        <source>Pick the free card that has this digit on its badge</source>
        <translation>バッジにこの数字があるフリーのカードを選ぶ</translation>
    </message>
    <message>
        <source>Draw, or redeal</source>
        <translation>めくる、または山札に戻す</translation>
    </message>
    <message>
        <source>Read out the card under the cursor, and what it lies on</source>
        <translation>カーソル位置のカードと、その下のカードを読み上げる</translation>
    </message>
    <message>
        <source>Read out the whole pyramid</source>
        <translation>ピラミッド全体を読み上げる</translation>
    </message>
    <message>
        <source>Read out the cards seen, and the passes</source>
        <translation>見たカードと周回数を読み上げる</translation>
    </message>
    <message>
        <source>Here no other card lies on the 9, so it can leave with the 4.</source>
        <translation>ここでは9の上にほかのカードがないので、4と一緒に取れます。</translation>
    </message>
    <message>
        <source>Pair that card with one that it covers</source>
        <translation>そのカードを、下にあるカードとペアにする</translation>
    </message>
    <message>
        <source>The digit again</source>
        <translation>同じ数字をもう一度</translation>
    </message>
    <message>
        <source>Pick the stock’s card</source>
        <translation>山札のカードを選ぶ</translation>
    </message>
    <message>
        <source>The top cards of the stock and the waste are both free, and can pair with each other. Draw moves a card to the waste.</source>
        <translation>山札と捨て札の一番上はどちらもフリーで、この2枚もペアにできます。「めくる」で1枚を捨て札に移します。</translation>
    </message>
    <message>
        <source>Three cards at a time</source>
        <translation>3枚ずつめくる</translation>
    </message>
    <message>
        <source>Each draw turns three cards, and only the top one is free. You may redeal as often as you like. Taking a card from the waste changes which ones the next pass brings to the top.</source>
        <translation>1回に3枚めくり、一番上だけがフリーです。捨て札は何度でも山札に戻せます。捨て札からカードを取ると、次の周で一番上に来るカードが変わります。</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Each pair or king scores 5. From the bottom up, a cleared row adds 25, 50, 75, 100, 150, 250 and 500.</source>
        <translation>ペアやキングを取るたびに5点です。段をすべて取ると、下の段から順に25、50、75、100、150、250、500点が加算されます。</translation>
    </message>
    <message>
        <source>Take pairs as they come</source>
        <translation>できたペアから取る</translation>
    </message>
    <message>
        <source>Remove free kings, and take any pair with a pyramid card. Otherwise draw.</source>
        <translation>フリーのキングと、ピラミッドのカードを含むペアはすべて取ります。なければめくります。</translation>
    </message>
    <message>
        <source>That way, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>この方法で、仮想プレイヤーはランダムなディールの{rate}%に勝ちます。</translation>
    </message>
    <message>
        <source>The classic: clear the pyramid in three passes of the stock.</source>
        <translation>定番のゲーム。山札3周でピラミッドを取り切ります。</translation>
    </message>
    <message>
        <source>A harder pyramid: three cards at a time, as often as you like.</source>
        <translation>手ごわいピラミッド。3枚ずつ、何周でもめくれます。</translation>
    </message>
    <message>
        <source>Ten cards and no wrong moves. A quick game against the clock.</source>
        <translation>カードは10枚、悪手はなし。タイムを競う手軽なゲームです。</translation>
    </message>
    <message>
        <source>All ten cards are free. Click one and then its partner, or drag one onto the other. Suits do not matter.</source>
        <translation>10枚すべてがフリーです。1枚をクリックしてから相手をクリックするか、相手の上へドラッグします。マークは関係ありません。</translation>
    </message>
    <message>
        <source>Spaces fill by themselves</source>
        <translation>空いた場所は自動で補充</translation>
    </message>
    <message>
        <source>The stock refills each space at once. You win when all 52 cards are gone, and are stuck when none of the ten has a partner.</source>
        <translation>空いた場所は、すぐに山札から補充されます。52枚すべてなくなれば勝ち、10枚のどれにも相手がなければ手詰まりです。</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>タイムに挑戦</translation>
    </message>
    <message>
        <source>No choice changes how a deal ends, so you cannot go wrong. Winnable deals always come out: see how fast you can find the pairs.</source>
        <translation>どう選んでも結果は変わらないので、間違いはありません。「クリア可能」のディールなら必ず取り切れます。どれだけ速くペアを見つけられるか試しましょう。</translation>
    </message>
    <message>
        <source>Pick a card of the upper row, of the lower row</source>
        <translation>上の段、下の段のカードを選ぶ</translation>
    </message>
    <message>
        <source>Read out the card under the cursor</source>
        <translation>カーソル位置のカードを読み上げる</translation>
    </message>
    <message>
        <source>Read out the size of the stock</source>
        <translation>山札の枚数を読み上げる</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}の遊び方</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>How to Win</source>
        <translation>勝つコツ</translation>
    </message>
    <message>
        <source>The Six Pairs</source>
        <translation>6つのペア</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>An ace is worth 1, a jack 11, a queen 12 and a king 13.</source>
        <translation>エースは1、ジャックは11、クイーンは12、キングは13です。</translation>
    </message>
    <message>
        <source>Read out the free cards</source>
        <translation>フリーのカードを読み上げる</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>矢印キー、Enter</translation>
    </message>
    <message>
        <source>Move the cursor, and pick the card under it</source>
        <translation>カーソルを動かし、その位置のカードを選ぶ</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drop the selection, or put away a hint or a review</source>
        <translation>選択を解除する、ヒントや振り返りを閉じる</translation>
    </message>
    <message>
        <source>L, or right-drag</source>
        <translation>Lまたは右ドラッグ</translation>
    </message>
    <message>
        <source>Pencil a link to a partner. Press again for the next, or for none</source>
        <translation>鉛筆で相手へのリンクを引く。もう一度押すと次の相手、またはリンクなし</translation>
    </message>
    <message>
        <source>Move the pencil to a covered card</source>
        <translation>下になっているカードへ鉛筆を動かす</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun: the coach's advice.</extracomment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>元に戻す、やり直し</translation>
    </message>
    <message>
        <source>New deal, restart</source>
        <translation>新規ディール、最初から</translation>
    </message>
    <message>
        <source>Daily deal, deal by number</source>
        <translation>デイリー、番号でディールを選択</translation>
    </message>
    <message>
        <source>Home, next stop</source>
        <translation>ホーム、次のステージ</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>旅のマップ</translation>
    </message>
    <message>
        <source>Train, progress</source>
        <translation>トレーニング、記録</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>このゲームの振り返り</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>Step through a review, or through Show Me</source>
        <translation>振り返りや「実演」を1手ずつ動かす</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>In a review, go to a key moment</source>
        <translation>振り返りで勝負どころへ移動する</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>The odds favour {move}, but this stock punishes it.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>確率では{move}が有利ですが、この山札では裏目に出ます。</translation>
    </message>
    <message>
        <source>No move wins: the game was lost at move {number}.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>勝てる手はありません。{number}手目で負けが決まりました。</translation>
    </message>
    <message>
        <source>The choice hardly matters here.</source>
        <translation>ここはどれを選んでもほぼ同じです。</translation>
    </message>
    <message>
        <source>Pair {card} with {partner}, not {other}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}. {other}: a card's sign.</extracomment>
        <translation>{card}は、{other}ではなく{partner}とペアにしましょう。</translation>
    </message>
    <message>
        <source>{partner} needs it more.</source>
        <extracomment>{partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{partner}のほうが、そのカードを必要としています。</translation>
    </message>
    <message>
        <source>That wins more often than {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>そのほうが{move}よりも勝ちやすくなります。</translation>
    </message>
    <message>
        <source>Avoid {move}: its count is 0, so the stock and the waste need them.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}は避けましょう。カウントが0なので、山札と捨て札に必要です。</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} is needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{move}は避けましょう。{card}は{partner}の相手として必要です。</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} must go with {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{move}は避けましょう。{card}は{partner}と組ませる必要があります。</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>コーチは読み切れませんでした。</translation>
    </message>
    <message>
        <source>As the cards fell, {move} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>実際の並びでは、{move}なら勝てます。</translation>
    </message>
    <message>
        <source>This deal cannot be won, whatever you play.</source>
        <translation>このディールは、どうプレイしても勝てません。</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, by {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{number}手目の{move}で負けが決まりました。</translation>
    </message>
    <message>
        <source>The game was lost at move {number} by bad luck: {move} was sound.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{number}手目で運悪く負けが決まりました。{move}は妥当な手でした。</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, when you drew.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}手目でめくったのが敗因です。</translation>
    </message>
    <message>
        <source>{move} broke the count, and lost the game at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>{number}手目の{move}でカウントが崩れ、負けが決まりました。</translation>
    </message>
    <message>
        <source>Now {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>現在、{lock}。</translation>
    </message>
    <message>
        <source>{move} loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>この山札では、{move}は負けになります。</translation>
    </message>
    <message>
        <source>{move} broke the count: the stock or the waste needed both cards.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}でカウントが崩れました。2枚とも山札か捨て札に必要でした。</translation>
    </message>
    <message>
        <source>After {move}, {lock}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>{move}の後は、{lock}。</translation>
    </message>
    <message>
        <source>{move} used up {card}, which was needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{move}で、{partner}の相手に必要な{card}を使ってしまいました。</translation>
    </message>
    <message>
        <source>The draw buried {card}, and gave up {run}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>めくったことで{card}が埋もれ、{run}の手順を逃しました。</translation>
    </message>
    <message>
        <source>{move} changed the cards that later passes turn up.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}で、後の周に出るカードが変わりました。</translation>
    </message>
    <message>
        <source>{move} loses with this stock, and {better} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {better}: a move, as {move}.</extracomment>
        <translation>この山札では、{move}だと負け、{better}なら勝ちです。</translation>
    </message>
    <message>
        <source>Avoid {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}は避けましょう。</translation>
    </message>
    <message>
        <source>{move} was sound, but it loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}は妥当な手でしたが、この山札では負けになります。</translation>
    </message>
    <message>
        <source>Pair {first} with {second}.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>{first}と{second}をペアにしましょう。</translation>
    </message>
    <message>
        <source>Remove {king}.</source>
        <extracomment>{king}: a king's sign.</extracomment>
        <translation>{king}を取りましょう。</translation>
    </message>
    <message>
        <source>Draw until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}ができるまでめくりましょう。</translation>
    </message>
    <message>
        <source>Redeal, and go on until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>捨て札を山札に戻し、{move}ができるまで進めましょう。</translation>
    </message>
    <message>
        <source>Redeal.</source>
        <translation>捨て札を山札に戻しましょう。</translation>
    </message>
    <message>
        <source>Draw.</source>
        <translation>めくりましょう。</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>ディール</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正確度</translation>
    </message>
    <message>
        <source>Won with the coach’s help, or from the moves of a file.</source>
        <translation>コーチの助け、またはファイルの手順を使った勝利です。</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>The deals that you play will be listed here.</source>
        <translation>プレイしたディールがここに並びます。</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>挑戦</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>再プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>振り返り(&amp;V)</translation>
    </message>
    <message numerus="yes">
        <source>Attempt {number}: {result}, %n move(s)</source>
        <extracomment>{number}: a number. {result}: such as Won or Lost.</extracomment>
        <translation>
            <numerusform>{number}回目の挑戦：{result}、%n手</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePresenter</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>ホーム</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n問</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>トレーニング</translation>
    </message>
    <message numerus="yes">
        <source>{questions}, %n from your own games</source>
        <extracomment>{questions}: a text such as “8 questions”.</extracomment>
        <translation>
            <numerusform>{questions}（自分のゲームから%n問）</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {questions} answered</source>
        <extracomment>{done}: a number. {questions}: a text such as “8 questions”.</extracomment>
        <translation>{questions}中{done}問を解答済み</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続き</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>今日の分は完了</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>追加トレーニング</translation>
    </message>
    <message>
        <source>Train today: {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>今日のトレーニング：{game}</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <extracomment>{won}: a number.</extracomment>
        <translation>
            <numerusform>トロフィー{won}/%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Your way so far</source>
        <translation>これまでの歩み</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>One pass</source>
        <translation>1周</translation>
    </message>
    <message>
        <source>The waste is never turned over.</source>
        <translation>捨て札は山札に戻せません。</translation>
    </message>
    <message>
        <source>Two passes</source>
        <translation>2周</translation>
    </message>
    <message>
        <source>You may turn the waste over once.</source>
        <translation>捨て札を1回だけ山札に戻せます。</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>3周</translation>
    </message>
    <message>
        <source>You may turn the waste over twice, as is standard.</source>
        <translation>捨て札を2回まで山札に戻せます。標準のルールです。</translation>
    </message>
    <message>
        <source>Endless passes</source>
        <translation>何周でも</translation>
    </message>
    <message>
        <source>You may turn the waste over as often as you like.</source>
        <translation>捨て札を何度でも山札に戻せます。</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>52枚すべて</translation>
    </message>
    <message>
        <source>To win, clear the stock and the waste as well as the pyramid.</source>
        <translation>ピラミッドに加えて、山札と捨て札もすべて取ると勝ちです。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重ね取り</translation>
    </message>
    <message>
        <source>A free card may also pair with a card that it alone covers.</source>
        <translation>フリーのカードは、その1枚だけが上に載っているカードともペアにできます。</translation>
    </message>
    <message>
        <source>Open stock</source>
        <translation>山札公開</translation>
    </message>
    <message>
        <source>The stock lies face up, in its order. With nothing hidden, there is no luck.</source>
        <translation>山札を順番どおり表向きに並べます。すべて見えるので、運の要素はありません。</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House Rules of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}のローカルルール</translation>
    </message>
    <message>
        <source>Each set of rules has its own statistics. Daily deals, the Journey and Train keep the standard rules.</source>
        <translation>統計はルールの組み合わせごとに記録されます。デイリー、旅、トレーニングは標準ルールのままです。</translation>
    </message>
    <message>
        <source>New Deal picks one of those, unless you choose Any deal.</source>
        <translation>「ランダム」を選んだ場合を除き、「新規ディール」はその中から配ります。</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>新規ディール</translation>
    </message>
    <message>
        <source>Standard Rules</source>
        <translation>標準ルール</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffle(s) in 100 can be won.</source>
        <translation>
            <numerusform>シャッフル100回のうち、%n回は勝てるディールになります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>English</source>
        <extracomment>The name that NSIS gives your language, such as German or SimpChinese. If it has none, keep English.</extracomment>
        <translation>Japanese</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>Continue Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>ステージ{number}を再開</translation>
    </message>
    <message>
        <source>Play Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>ステージ{number}をプレイ</translation>
    </message>
    <message>
        <source>Play the Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>レッスン開始</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>ステージ{number}</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>次ステージ</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>次のレッスン</translation>
    </message>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {stars}: a number of stars, or a row of them.</extracomment>
        <translation>
            <numerusform>星{stars}/%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {won}: a number.</extracomment>
        <translation>
            <numerusform>{won}/%nステージクリア</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTile</name>
    <message>
        <source>The Journey</source>
        <translation>旅</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}章</translation>
    </message>
    <message>
        <source>You have won every stop</source>
        <translation>全ステージをクリアしました</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>マップ</translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s) to go</source>
        <translation>
            <numerusform>残り%nステージ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Something went wrong in Links Solitaire.</source>
        <translation>Links Solitaireで問題が発生しました。</translation>
    </message>
    <message>
        <source>Your moves are kept. The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>ここまでの手は保存されています。詳細は{path}にあります。</translation>
    </message>
    <message>
        <source>Links Solitaire has been updated.</source>
        <translation>Links Solitaireが更新されました。</translation>
    </message>
    <message>
        <source>Restart it to use the new version. Your game is kept.</source>
        <translation>再起動すると新しいバージョンになります。ゲームは保存されています。</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>This one opens as soon as you have.</source>
        <extracomment>As soon as you have closed the older window.</extracomment>
        <translation>閉じるとすぐに、こちらが開きます。</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The bright card at the end of each pile is free. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>各列の一番手前にある明るいカードが「フリー」です。合計13になるフリーの2枚は一緒に取れます。6、7の順にクリックしましょう。</translation>
    </message>
    <message>
        <source>A king is worth 13 alone. One click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>キングは1枚で13です。クリック1回で取れます。</translation>
    </message>
    <message>
        <source>The face-down cards are the stock, and you go through it only once. Click it to turn a card onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>裏向きのカードは山札で、めくれるのは1周だけです。クリックして、1枚めくりましょう。</translation>
    </message>
    <message>
        <source>The top card of the waste is free too. Drag the 8 onto the 5.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札の一番上もフリーです。8を5の上へドラッグしましょう。</translation>
    </message>
    <message>
        <source>Now the idea that wins games. The count, below, is how many pairs the piles can spare. For 4 + 9 it is 0: the stock needs both. So draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ここからが勝つコツです。下のカウントは、列どうしで作ってよいペアの数です。4 + 9は0なので、2枚とも山札のカードの相手に残します。ここはめくりましょう。</translation>
    </message>
    <message>
        <source>A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>めくったカードは、列のカードとだけペアにできます。この9には、残しておいた4が必要です。</translation>
    </message>
    <message>
        <source>And this 4 needs the 9 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>そしてこの4には、残しておいた9が必要です。</translation>
    </message>
    <message>
        <source>The count shows 1 for A + Q, so this pair is yours to make inside the piles. An ace is 1 and a queen is 12.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>A + Qのカウントは1なので、このペアは列どうしで作れます。エースは1、クイーンは12です。</translation>
    </message>
    <message>
        <source>Which partner you take often decides the game. Nothing pairs yet, so draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>どの相手を選ぶかで、勝負が決まることがよくあります。まだペアがないので、めくりましょう。</translation>
    </message>
    <message>
        <source>This 8 can take either 5. One covers nothing, and the other covers two cards. Take the 5 from the taller pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>この8はどちらの5とも組めます。一方の下には何もなく、もう一方の下には2枚あります。長い列の5を取りましょう。</translation>
    </message>
    <message>
        <source>The lone 5 is in nobody’s way, so it can wait. Draw again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>1枚だけの5は邪魔にならないので、後回しで大丈夫です。もう一度めくりましょう。</translation>
    </message>
    <message>
        <source>Your turn. Two queens are free for this ace. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。このエースと組めるクイーンは2枚。どちらを取りますか？</translation>
    </message>
    <message>
        <source>Yes: that freed the 4, just what the 9 was waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。9が待っていた4がフリーになりました。</translation>
    </message>
    <message>
        <source>Tall piles first, lone cards last.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>長い列が先、1枚だけのカードは最後です。</translation>
    </message>
    <message>
        <source>Always ask what the waste will need next.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札が次に何を必要とするか、いつも考えましょう。</translation>
    </message>
    <message>
        <source>Your turn. This 5 needs the buried 8. A pair that digs toward it is worth making now, and any other can wait.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。この5には、埋もれた8が必要です。8に近づくペアは今取る価値があり、それ以外は後回しにできます。</translation>
    </message>
    <message>
        <source>The commonest dead end is two cards that each lie on what the other needs. First, pair the 6 and the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>一番よくある行き詰まりは、2枚が互いに必要なカードをふさぐ形です。まず、6と7をペアにしましょう。</translation>
    </message>
    <message>
        <source>Your turn. This queen can take either ace. The other ace must wait for the Q♥, under the 6♦. Which ace cannot wait?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。このクイーンはどちらのエースとも組めます。残るエースは、6♦の下のQ♥を待つことになります。待てないのはどちらのエースでしょう？</translation>
    </message>
    <message>
        <source>Your turn. Three pairs are free. Play the one that leaves no cards blocking each other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。取れるペアは3つです。カードどうしがふさぎ合う形を残さないペアを取りましょう。</translation>
    </message>
    <message>
        <source>Before each pair, look at the cards that will stay.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ペアを取る前に、残るカードを見ましょう。</translation>
    </message>
    <message>
        <source>That was four rules in one small game.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>この小さなゲームで、4つのコツを使いました。</translation>
    </message>
    <message>
        <source>A card can never pair with one in its own pile. That can matter more than height. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>同じ列のカードどうしはペアにできません。これは列の長さより大事なこともあります。めくりましょう。</translation>
    </message>
    <message>
        <source>The 3♠ lies on the only other 10, so the 10 in the waste is its last chance. Pair them, though its pile is shorter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>3♠は残る唯一の10の上にあるので、捨て札の10が最後のチャンスです。短い列ですが、この2枚をペアにしましょう。</translation>
    </message>
    <message>
        <source>Your turn. This 7 can take either 6. Find the other 7 before you choose.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。この7はどちらの6とも組めます。選ぶ前に、もう1枚の7を探しましょう。</translation>
    </message>
    <message>
        <source>Yes: that 6 lay on the only other 7. Now this 7 takes the other 6.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。その6は残る唯一の7の上にありました。今度はこの7で、もう1枚の6を取ります。</translation>
    </message>
    <message>
        <source>Every card in the waste must leave too, and each draw buries it deeper. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札もすべて取る必要があり、めくるたびに深く埋もれていきます。めくりましょう。</translation>
    </message>
    <message>
        <source>This 9 needs the 4, which lies under a jack. Nothing can move that jack yet, so remember the 9 and draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>この9に必要な4は、ジャックの下にあります。そのジャックはまだ取れないので、9を覚えておいて、めくりましょう。</translation>
    </message>
    <message>
        <source>Your turn. This 2 can take either jack. Think of the card that waits under the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。この2はどちらのジャックとも組めます。2の下で待っているカードを思い出しましょう。</translation>
    </message>
    <message>
        <source>Yes: you dug out the 4 just as the 9 came back. Pair them.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。9が戻ってくるのと同時に、4を掘り出せました。ペアにしましょう。</translation>
    </message>
    <message>
        <source>The waste is empty again, so a draw buries nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札がまた空になったので、めくっても何も埋もれません。</translation>
    </message>
    <message>
        <source>The 5 finds its 8 free, thanks to your digging.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>掘っておいたおかげで、5の相手の8はもうフリーです。</translation>
    </message>
    <message>
        <source>The count allows this 4 and 9, but a 9 in the stock may need that 4. A draw never covers a pile card, so the pair can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>カウント上はこの4と9を取れますが、山札の9にこの4が必要になるかもしれません。めくっても列のカードは隠れないので、このペアは後回しにできます。めくりましょう。</translation>
    </message>
    <message>
        <source>Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you kept free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。そのペアを取っても8には届きません。そして、フリーのまま残した4の相手、山札の9が出ました。</translation>
    </message>
    <message>
        <source>That frees the 8 for the 5 in the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>これで8がフリーになり、捨て札の5と組めます。</translation>
    </message>
    <message>
        <source>The 9 that waited takes the other 4. Waiting cost you nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>待っていた9で、もう1枚の4を取ります。待っても損はありませんでした。</translation>
    </message>
    <message>
        <source>The 7♦ lies on the 5♦, and the 8♣ lies on the last 6. Give the 5♣ the 8♣ now, or each will wait for the other for ever.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>7♦は5♦の上に、8♣は最後の6の上にあります。今5♣と8♣を組ませないと、互いをいつまでも待つことになります。</translation>
    </message>
    <message>
        <source>Yes. The 7 and the 6 are free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。7と6がフリーです。</translation>
    </message>
    <message>
        <source>Yes. That freed the queen for the last ace.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。クイーンがフリーになり、最後のエースと組めます。</translation>
    </message>
    <message>
        <source>Your turn. The free 9 can take either 4. Which must go first?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。フリーの9はどちらの4とも組めます。先に取るべきなのはどちらでしょう？</translation>
    </message>
    <message>
        <source>Yes: that 4 lay on the 2 that the jack needs. Now pair the 2 and the jack.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。その4は、ジャックに必要な2の上にありました。では、2とジャックをペアにしましょう。</translation>
    </message>
    <message>
        <source>A real game never says which rule it needs. Your turn: this 5 can take either 8.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>実戦では、どのコツを使うかは教えてもらえません。あなたの番です。この5はどちらの8とも組めます。</translation>
    </message>
    <message>
        <source>Yes: the taller pile. Now the 4 and the 9, which nothing else needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解、長い列です。次は、ほかのカードが必要としていない4と9を取りましょう。</translation>
    </message>
    <message>
        <source>The stock holds an ace, so this ace and queen can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>山札にエースがあるので、このエースとクイーンは後回しにできます。めくりましょう。</translation>
    </message>
    <message>
        <source>Your turn. The queen can take either ace. Find the other queen first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。クイーンはどちらのエースとも組めます。まず、もう1枚のクイーンを探しましょう。</translation>
    </message>
    <message>
        <source>Yes: that ace lay on its last partner. Your turn again: pair, or draw?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。そのエースは最後の相手の上にありました。もう一度あなたの番です。ペアを取りますか、めくりますか？</translation>
    </message>
    <message>
        <source>Yes: the count was 0, as the stock needs them both. Here is its 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。2枚とも山札に必要なので、カウントは0でした。その山札の7が出ました。</translation>
    </message>
    <message>
        <source>Keep the count</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>カウントを守る</translation>
    </message>
    <message>
        <source>Choose the partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>相手を選ぶ</translation>
    </message>
    <message>
        <source>Save the last partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>最後の相手を残す</translation>
    </message>
    <message>
        <source>Dig for the waste</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札の相手を掘る</translation>
    </message>
    <message>
        <source>Keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>フリーのまま残す</translation>
    </message>
    <message>
        <source>See the lock coming</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>行き詰まりを読む</translation>
    </message>
    <message>
        <source>All together</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>総仕上げ</translation>
    </message>
    <message>
        <source>Look at the waste first</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>まず捨て札を見る</translation>
    </message>
    <message>
        <source>Look under the cards</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>カードの下を見る</translation>
    </message>
    <message>
        <source>Save it for the stock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>山札のために残す</translation>
    </message>
    <message>
        <source>See who needs it most</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>一番必要なカードに譲る</translation>
    </message>
    <message>
        <source>Dig, and keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>掘るか、残すか</translation>
    </message>
    <message>
        <source>Pair two pile cards only when their count is above 0. Look at the waste first: its card needs no count.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>列どうしのペアは、カウントが1以上のときだけ作りましょう。まず見るのは捨て札です。捨て札のカードはカウントを気にせず取れます。</translation>
    </message>
    <message>
        <source>With nothing else to go by, take the pair with the most cards under it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ほかに手がかりがなければ、下にあるカードが一番多いペアを取りましょう。</translation>
    </message>
    <message>
        <source>Never leave a card with no partner outside its own pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>同じ列にしか相手がいないカードを残さないようにしましょう。</translation>
    </message>
    <message>
        <source>Never leave two cards that each cover every partner of the other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>2枚のカードが互いの相手をすべてふさぐ形を残さないようにしましょう。</translation>
    </message>
    <message>
        <source>Free the card that another is waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ほかのカードが待っている1枚をフリーにしましょう。</translation>
    </message>
    <message>
        <source>Keep a card that the stock needs, if no other of its rank is in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>山札のカードの相手になる1枚は、同じ数字がほかに使えないなら残しましょう。</translation>
    </message>
    <message>
        <source>Give a card to the partner that has no other in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ほかに組める相手がいないカードを優先しましょう。</translation>
    </message>
    <message>
        <source>Dig toward a partner for the next card in the waste. Between piles of the same height, take from the one that holds it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札の次のカードの相手を目指して掘りましょう。列の長さが同じなら、その相手がある列から取ります。</translation>
    </message>
    <message>
        <source>Leave two pile cards free while the stock holds a partner for either, unless pairing them digs for the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>列でペアにできる2枚も、どちらかの相手が山札にある間は残しておきましょう。ただし、捨て札の相手を掘り出せるなら別です。</translation>
    </message>
    <message>
        <source>Check the count, then the partners that stay behind, and only then take the tallest pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>まずカウント、次に残る相手を確かめ、それから一番長い列のペアを取りましょう。</translation>
    </message>
    <message>
        <source>Pair the waste’s card while you can: it may soon be buried.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札のカードは取れるうちに取りましょう。すぐに埋もれるかもしれません。</translation>
    </message>
    <message>
        <source>They do add up to 13. But this deal’s stock has a 4 and a 9, which need these two as partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>確かに合計は13です。でもこの山札には4と9があり、この2枚を相手として必要としています。</translation>
    </message>
    <message>
        <source>Their count is 0: the stock needs them both.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>カウントは0です。2枚とも山札に必要です。</translation>
    </message>
    <message>
        <source>That would leave {card} on its last partner, and neither could ever go.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>それでは{card}が最後の相手の上に残り、どちらも取れなくなります。</translation>
    </message>
    <message>
        <source>Then {cards} would each lie on what the other needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>それでは{cards}が、互いに必要なカードをふさいでしまいます。</translation>
    </message>
    <message>
        <source>The stock’s 9 would then have to wait for the 4♦, which is under two cards.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>それでは山札の9が、2枚の下にある4♦を待つことになります。</translation>
    </message>
    <message>
        <source>The 5♣ covers nothing. The 5♥ would stay, and shut two cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>5♣の下には何もありません。5♥が残り、2枚を閉じ込めてしまいます。</translation>
    </message>
    <message>
        <source>The Q♥ covers nothing. The Q♦ would stay on the 4, which the 9 needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Q♥の下には何もありません。9に必要な4の上に、Q♦が残ってしまいます。</translation>
    </message>
    <message>
        <source>The J♣ would stay on the 4, and the next draw could bury the 9 for good.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>J♣が4の上に残り、次にめくると9が二度と出てこないかもしれません。</translation>
    </message>
    <message>
        <source>A draw could bury the 2 and the 9 for good, and both can leave now.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>めくると2と9が埋もれたままになるかもしれません。今なら両方取れます。</translation>
    </message>
    <message>
        <source>One jack would have to wait for the 2♣, lying on what must free it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ジャックの1枚が2♣を待つことになりますが、2♣をフリーにするのに必要なカードを、そのジャック自身がふさいでしまいます。</translation>
    </message>
    <message>
        <source>The 8♦ covers nothing, and the 8♠ shuts three cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>8♦の下には何もなく、8♠は3枚を閉じ込めています。</translation>
    </message>
    <message>
        <source>The 9♥ would stay on the 5, with no 4 that it could reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9♥が5の上に残り、組める4がなくなってしまいます。</translation>
    </message>
    <message>
        <source>Clear the pyramid</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ピラミッドを取り切る</translation>
    </message>
    <message>
        <source>Take the best pair</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>一番よいペアを取る</translation>
    </message>
    <message>
        <source>Count the partners</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>相手を数える</translation>
    </message>
    <message>
        <source>Go round again</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>もう1周する</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. Each card that you take from the waste changes what the next pass turns up.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>取り切るのはピラミッドだけです。捨て札から1枚取るたびに、次の周で出るカードが変わります。</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. You may go through the stock three times.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>取り切るのはピラミッドだけです。山札は3周までめくれます。</translation>
    </message>
    <message>
        <source>Never take a card that a pyramid card needs as its last partner. Cards that cover each other cannot pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ピラミッドのカードにとって最後の相手となるカードは、ほかで使わないようにしましょう。上下に重なるカードどうしはペアにできません。</translation>
    </message>
    <message>
        <source>A pair of two pyramid cards is best, then the card that covers the most others. If nothing else pairs, pair the stock with the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>一番よいのはピラミッドどうしのペア、次は下に一番多くのカードがあるものです。ほかになければ、山札と捨て札をペアにしましょう。</translation>
    </message>
    <message>
        <source>Two cards of one rank need two partners that neither lies on. Count those before you take one.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>同じ数字の2枚には、どちらの下にもない相手が2枚必要です。取る前に数えましょう。</translation>
    </message>
    <message>
        <source>Take a safe pair when it comes: it may not come again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>安全なペアは、出たときに取りましょう。次の機会はないかもしれません。</translation>
    </message>
    <message>
        <source>Another pair takes two cards from the pyramid at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>別のペアなら、ピラミッドから一度に2枚取れます。</translation>
    </message>
    <message>
        <source>Another pair does more to open up the pyramid.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>別のペアのほうが、ピラミッドを大きく崩せます。</translation>
    </message>
    <message>
        <source>A card is free when nothing lies on it. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>上に何も載っていないカードがフリーです。合計13になるフリーの2枚は一緒に取れます。6、7の順にクリックしましょう。</translation>
    </message>
    <message>
        <source>The top card of the stock is free too. A jack is 11: pair it with the stock’s 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>山札の一番上のカードもフリーです。ジャックは11なので、山札の2とペアにしましょう。</translation>
    </message>
    <message>
        <source>This 8 needs the 5, which is still covered. Press Draw to move the 8 to the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>この8に必要な5は、まだ下になっています。「めくる」を押して、8を捨て札に移しましょう。</translation>
    </message>
    <message>
        <source>Your turn. The stock’s 6 could take the 7♥. Look at the other 7 first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。山札の6で7♥を取れますが、まずもう1枚の7を見てください。</translation>
    </message>
    <message>
        <source>With no other pair, take the stock’s card with the waste’s.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ほかにペアがないときは、山札と捨て札のカードを組ませましょう。</translation>
    </message>
    <message>
        <source>The 10♣ lies on five cards, and the 10♦ on only two. Take the 10♣.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>10♣の下には5枚、10♦の下には2枚だけです。10♣を取りましょう。</translation>
    </message>
    <message>
        <source>The cards left in the stock do not matter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>山札にカードが残っていてもかまいません。</translation>
    </message>
    <message>
        <source>The top of the waste is free too, and can even pair with the stock. Take the 10 and the 3.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>捨て札の一番上もフリーで、山札ともペアにできます。10と3を取りましょう。</translation>
    </message>
    <message>
        <source>Nothing else pairs, so press Draw. It turns three cards onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ほかにペアがないので、「めくる」を押しましょう。3枚がめくられ、捨て札に置かれます。</translation>
    </message>
    <message>
        <source>Only the top one of the three is free. A jack is 11: pair it with this 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>3枚のうちフリーなのは一番上だけです。ジャックは11なので、この2とペアにしましょう。</translation>
    </message>
    <message>
        <source>The 9 needs a 4. Draw the next three.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9には4が必要です。次の3枚をめくりましょう。</translation>
    </message>
    <message>
        <source>There is the 4, but under two cards. Press Redeal to turn the waste over. You may do that as often as you like.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>4が出ましたが、2枚の下です。「山札に戻す」を押して、捨て札を戻しましょう。何度でも戻せます。</translation>
    </message>
    <message>
        <source>The cards come in the same order, but with the 2 gone they fall into new threes. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>カードの順番は同じですが、2がなくなったので、3枚の区切りが変わります。めくりましょう。</translation>
    </message>
    <message>
        <source>This time the 4 is on top. Pair it with the 9.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>今度は4が一番上です。9とペアにしましょう。</translation>
    </message>
    <message>
        <source>The 9♣ can take either 4. But the 4♠ lies on the only other 9, and can never pair with it. The 9♣ is its last chance.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9♣はどちらの4とも組めます。でも4♠は残る唯一の9の上にあり、その9とは組めません。4♠の相手は9♣だけです。この2枚を取りましょう。</translation>
    </message>
    <message>
        <source>Yes: the 7♣ lies on the only other 6, so the 6♠ must wait for it. Now take the queen off it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。7♣は残る唯一の6の上にあるので、6♠は7♣のために残します。では、7♣の上のクイーンを取りましょう。</translation>
    </message>
    <message>
        <source>Before each pair, check that the cards left behind still have partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ペアを取る前に、残るカードにも相手がいるか確かめましょう。</translation>
    </message>
    <message>
        <source>The 5 can take either 8. Choose the one in the pyramid: then two of its cards leave at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>5はどちらの8とも組めます。ピラミッドの8を選びましょう。ピラミッドから一度に2枚取れます。</translation>
    </message>
    <message>
        <source>Your turn. Two aces are free for the queen. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。クイーンと組めるエースは2枚。どちらを取りますか？</translation>
    </message>
    <message>
        <source>Yes: two pyramid cards in one move. Now draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>正解です。1手でピラミッドから2枚取れました。では、めくりましょう。</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>タイムに挑戦</translation>
    </message>
    <message>
        <source>No move is wrong here. Find the pairs, and race the clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ここに悪手はありません。ペアを見つけて、タイムに挑戦しましょう。</translation>
    </message>
    <message>
        <source>All ten cards are free. Two that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>10枚すべてがフリーです。合計13になる2枚は一緒に取れます。6、7の順にクリックしましょう。</translation>
    </message>
    <message>
        <source>The stock has filled the spaces by itself. A king is worth 13 alone: one click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>空いた場所は、山札から自動で補充されました。キングは1枚で13なので、クリック1回で取れます。</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and an ace 1. Drag the jack onto the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>ジャックは11、クイーンは12、エースは1です。ジャックを2の上へドラッグしましょう。</translation>
    </message>
    <message>
        <source>Your turn. Take any pair or king: the order never matters.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>あなたの番です。好きなペアかキングを取りましょう。順番は関係ありません。</translation>
    </message>
    <message>
        <source>Yes. A real game has all 52 cards, and a clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>その調子です。実戦では52枚すべてを使い、タイムも計ります。</translation>
    </message>
    <message>
        <source>To be quick, look first for the partner of each new card.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>速く取るには、新しく出たカードの相手をまず探しましょう。</translation>
    </message>
    <message>
        <source>You win when every card is gone.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>カードがすべてなくなれば勝ちです。</translation>
    </message>
    <message>
        <source>That is legal too, but the lesson goes another way.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>その手も打てますが、ここではレッスンどおりに進めましょう。</translation>
    </message>
</context>
<context>
    <name>LessonPresenter</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Play a Deal</source>
        <translation>実戦へ</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <translation>レッスン完了</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>その手ではありません</translation>
    </message>
    <message>
        <source>{theme} · step {number} of {total}</source>
        <extracomment>{theme}: a lesson's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{theme}・ステップ{number}/{total}</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>A plain shuffle, which may be impossible</source>
        <translation>シャッフルしただけのディール。勝てないこともあります</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Forgiving: most sensible lines win</source>
        <translation>気楽に遊べます。無理のない手順なら、たいてい勝てます</translation>
    </message>
    <message>
        <source>Following the count usually wins</source>
        <translation>カウントを守れば、たいてい勝てます</translation>
    </message>
    <message>
        <source>The count is not enough: look ahead</source>
        <translation>カウントだけでは足りません。先を読みましょう</translation>
    </message>
    <message>
        <source>The count almost never wins it, but good play does</source>
        <translation>カウントだけではまず勝てませんが、腕があれば勝てます</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>気まま派</translation>
    </message>
    <message>
        <source>Counting player</source>
        <translation>カウント派</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>勉強家</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
</context>
<context>
    <name>Locks</name>
    <message>
        <source>the piles hold only {partners} for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {partners}: one or more cards' signs. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>列にある{cards}の相手は{partners}だけです</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards} in the stock</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>山札の{cards}の相手が、列に残っていません</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}の相手が、列に残っていません</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lies on its last partner(s), {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>
            <numerusform>{cards}は、最後の相手である{partners}の上にあります</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} is in the same pile as its last partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards}は、最後の相手である{partners}と同じ列にあります</translation>
    </message>
    <message>
        <source>every {wanted} that is left lies under some {rank}: {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending. {partners}: one or more cards' signs.</extracomment>
        <translation>残りの{wanted}（{partners}）は、すべて{rank}の下にあります</translation>
    </message>
    <message>
        <source>{cards} lie on {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards}は{partners}の上にあり、残る相手は合わせて{others}だけです</translation>
    </message>
    <message>
        <source>{cards} each lie on what the other needs</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}が、互いに必要なカードをふさいでいます</translation>
    </message>
    <message>
        <source>{first} must wait for {rest} to leave, yet lies on {theirs}, which they need</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {first}: the first of two: a card's sign, a move, a number or a rule's name. {rest}: one or more cards' signs. {theirs}: one or more cards' signs.</extracomment>
        <translation>{first}は{rest}がなくなるのを待っていますが、それに必要な{theirs}を自分でふさいでいます</translation>
    </message>
    <message>
        <source>{cards} lie on every partner that any of them could have</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}が、自分たちの相手をすべてふさいでいます</translation>
    </message>
    <message>
        <source>{lock} (an overlap reaches only one row)</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>{lock}（重ね取りが届くのは1段だけです）</translation>
    </message>
    <message>
        <source>{cards} lie on or under {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards}は{partners}の上か下にあり、残る相手は合わせて{others}だけです</translation>
    </message>
    <message>
        <source>{cards} lies under its last partner, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards}は、最後の相手である{partners}の下にあります</translation>
    </message>
    <message>
        <source>{cards} lies on or under all its partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards}は、どの相手（{partners}）とも上下に重なっています</translation>
    </message>
</context>
<context>
    <name>MapPresenter</name>
    <message>
        <source>The Journey</source>
        <translation>旅</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>The Journey</source>
        <translation>旅</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>旅のマップ</translation>
    </message>
    <message>
        <source>{prize} is now in use.</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>{prize}に切り替えました。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>A link joins two face-up cards that add up to 13.</source>
        <translation>リンクは、合計13になる表向きの2枚を結びます。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>One-Minute Lesson</source>
        <translation>1分レッスン</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>すぐにプレイ</translation>
    </message>
    <message>
        <source>Pair the free cards that add up to 13.</source>
        <translation>合計13になるフリーのカードをペアにしましょう。</translation>
    </message>
    <message>
        <source>Welcome to Links Solitaire</source>
        <translation>Links Solitaireへようこそ</translation>
    </message>
    <message>
        <source>Welcome to {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}へようこそ</translation>
    </message>
    <message>
        <source>Your note on {card} is erased.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}のメモを消しました。</translation>
    </message>
    <message>
        <source>Your note: {card} goes with {partner}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>メモ：{card}の相手は{partner}です。</translation>
    </message>
    <message>
        <source>The pencil is on {card}. L links it.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>鉛筆は{card}にあります。Lキーでリンクを引きます。</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The moves and their grades</source>
        <translation>手順と評価</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>不運</translation>
    </message>
    <message>
        <source>lost here</source>
        <translation>ここで負け</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>turning the waste over</source>
        <extracomment>As “drawing”, for the redeal.</extracomment>
        <translation>「山札に戻す」</translation>
    </message>
    <message>
        <source>drawing</source>
        <extracomment>The move of drawing a card, where a sentence has {move}. Choose a form that needs no ending, in quotes if need be.</extracomment>
        <translation>「めくる」</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>クリア可能</translation>
    </message>
    <message>
        <source>Any deal</source>
        <extracomment>A level: a plain shuffle, which may be impossible.</extracomment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The calendar's title. {month}: the month's name as it stands alone. {year}: a number.</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>{date}のデイリー</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>ディール{number}</translation>
    </message>
    <message>
        <source>Custom deal</source>
        <translation>カスタムディール</translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>{value}: a number.</extracomment>
        <translation>{value}%</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>勝ち（助けあり）</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>クリア不可</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完了</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>山札に戻す</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>めくる</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>after the king</source>
        <translation>キングの後で</translation>
    </message>
    <message>
        <source>played</source>
        <translation>実戦の手</translation>
    </message>
    <message>
        <source>{move}: {chance}</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move}：{chance}</translation>
    </message>
    <message>
        <source>Try this move</source>
        <translation>この手を試す</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Won at the first try</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>初挑戦で勝利</translation>
    </message>
    <message>
        <source>A first try is lost if you get stuck, give up a lost game or ask for the solution.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>手詰まりになったとき、負けの決まったゲームをやめたとき、解答を見たときは、初挑戦は負けになります。</translation>
    </message>
    <message>
        <source>in a row with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>連勝（助けなし）</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>連勝</translation>
    </message>
    <message>
        <source>{streak}, best {best}</source>
        <extracomment>A text in lower case is the caption under a figure. {streak}: a text such as “in a row”. {best}: the best figure, such as 62%.</extracomment>
        <translation>{streak}、最高{best}</translation>
    </message>
    <message>
        <source>best score with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>ベストスコア（助けなし）</translation>
    </message>
    <message>
        <source>best score</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>ベストスコア</translation>
    </message>
    <message numerus="yes">
        <source>played</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>プレイ数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>勝利</numerusform>
        </translation>
    </message>
    <message>
        <source>best time</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>ベストタイム</translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>レーティングの算出には、あと%nゲーム必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out your rating…</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>レーティングを計算中…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <extracomment>A text in lower case is the caption under a figure. {date}: a whole date in the locale's long form.</extracomment>
        <translation>
            <numerusform>直近%n回のディールです。グラフは{date}から始まります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>自力で勝ち%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>助けありで勝ち%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>負け%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>手詰まり%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>未完了%Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>クリア不可%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Each deal counts once, as won if you ever won it.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>各ディールは1回だけ数え、一度でも勝てば勝ちとします。</translation>
    </message>
    <message>
        <source>Your progress starts with one deal</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>記録は最初のディールから始まります</translation>
    </message>
    <message>
        <source>Wins and best times gather here. The Journey and Train do not count.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>勝ち数やベストタイムがここに集まります。旅とトレーニングは含みません。</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A text in lower case is the caption under a figure. A button: go and play.</extracomment>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>Card Game</source>
        <translation>カードゲーム</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>合計13になるフリーのカードをペアに</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;thirteen;pyramid;</source>
        <extracomment>Words to find the game by, each ended by a semicolon.</extracomment>
        <translation>ソリティア;ペイシェンス;トランプ;カード;サーティーン;ピラミッド;solitaire;</translation>
    </message>
    <message>
        <source>Daily Deal</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>A pairing solitaire that deals games you can win. Follow the Journey or play the daily deal, and let the coach show you where a game turned.</source>
        <translation>勝てるディールを配る、ペア合わせのソリティアです。旅を進めたり、デイリーに挑戦したり。勝負の分かれ目はコーチが教えてくれます。</translation>
    </message>
    <message>
        <source>Links Solitaire game</source>
        <translation>Links Solitaireのゲーム</translation>
    </message>
    <message>
        <source>Add a shortcut to the desktop</source>
        <translation>デスクトップにショートカットを追加</translation>
    </message>
    <message>
        <source>Links Solitaire needs 64-bit Windows 10, version 1809 or later.</source>
        <translation>Links Solitaireには、64ビット版Windows 10のバージョン1809以降が必要です。</translation>
    </message>
    <message>
        <source>Nothing can be written in {folder}. Please start again with another folder.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>{folder}には書き込めません。別のフォルダーでやり直してください。</translation>
    </message>
    <message>
        <source>Links Solitaire is open, and will be closed. Your game is kept.</source>
        <translation>起動中のLinks Solitaireを終了します。ゲームは保存されます。</translation>
    </message>
    <message>
        <source>Links Solitaire is still running. Please close it, then try again.</source>
        <translation>Links Solitaireがまだ実行中です。終了してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Links Solitaire will be removed from this folder. Your games and settings are kept.</source>
        <translation>このフォルダーからLinks Solitaireを削除します。ゲームの記録と設定は残ります。</translation>
    </message>
</context>
<context>
    <name>PlayPresenter</name>
    <message>
        <source>Shall the coach speak up at each mistake?</source>
        <translation>悪手のたびにコーチが声をかけるようにしますか？</translation>
    </message>
    <message>
        <source>Yes, Speak Up</source>
        <translation>声かけあり</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>声かけなし</translation>
    </message>
    <message>
        <source>It will. You can change this in Settings.</source>
        <translation>声をかけるようにしました。「設定」で変更できます。</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>元のゲームへ</translation>
    </message>
    <message>
        <source>This is a daily deal. Your other game waits for you.</source>
        <translation>これはデイリーです。元のゲームはそのまま残っています。</translation>
    </message>
    <message>
        <source>Changed your mind? Undo brings back your last game.</source>
        <translation>「元に戻す」で、前のゲームに戻れます。</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>了解</translation>
    </message>
</context>
<context>
    <name>PrizeRow</name>
    <message numerus="yes">
        <source>%n new prize(s)</source>
        <translation>
            <numerusform>新しいごほうび%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>New trophy: {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>新しいトロフィー：{prize}</translation>
    </message>
    <message>
        <source>New! {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>獲得！{prize}</translation>
    </message>
    <message>
        <source>Your feat: {feat}</source>
        <extracomment>{feat}: what earns a prize, with no full stop.</extracomment>
        <translation>達成：{feat}</translation>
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
        <translation>テーブル：{name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>カードの裏面：{name}</translation>
    </message>
    <message>
        <source>Win the daily deals of 30 days</source>
        <translation>30日分のデイリーに勝つ</translation>
    </message>
    <message>
        <source>Win every stop of chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}章の全ステージをクリアする</translation>
    </message>
    <message>
        <source>{prize}. To earn: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}。獲得条件：{feat}。</translation>
    </message>
    <message>
        <source>{prize}. Earned: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}。獲得済み：{feat}。</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>完全勝利</translation>
    </message>
    <message>
        <source>Win a whole deal, not an ending, with three stars</source>
        <translation>終盤問題ではないフルディールに、星3個で勝つ</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>七転び八起き</translation>
    </message>
    <message>
        <source>Lose a deal, then win it with no help</source>
        <translation>一度負けたディールに、助けなしで勝つ</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>絶好調</translation>
    </message>
    <message>
        <source>Win five first tries in a row, not in Thirteens</source>
        <translation>サーティーン以外で、初挑戦で5連勝する</translation>
    </message>
    <message>
        <source>Hard won</source>
        <translation>難関突破</translation>
    </message>
    <message>
        <source>Win Links at Hard, first try and no help</source>
        <translation>Linksの「上級」に、初挑戦・助けなしで勝つ</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Win Links at Expert, first try and no help</source>
        <translation>Linksの「達人」に、初挑戦・助けなしで勝つ</translation>
    </message>
    <message>
        <source>No safety net</source>
        <translation>命綱なし</translation>
    </message>
    <message>
        <source>Win Links at Any deal, first try and no help</source>
        <translation>Linksの「ランダム」に、初挑戦・助けなしで勝つ</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>大逆転</translation>
    </message>
    <message>
        <source>Win Links after a chance under one in four</source>
        <translation>Linksで、勝率25%未満から勝つ</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>完全無欠</translation>
    </message>
    <message>
        <source>Win Links at Expert with no error</source>
        <translation>Linksの「達人」に、ミスなしで勝つ</translation>
    </message>
    <message>
        <source>Once through</source>
        <translation>1周で決着</translation>
    </message>
    <message>
        <source>Clear Pyramid with no redeal</source>
        <translation>捨て札を山札に戻さずに、ピラミッドをクリアする</translation>
    </message>
    <message>
        <source>Perfect pyramid</source>
        <translation>完璧なピラミッド</translation>
    </message>
    <message>
        <source>Score 1,290 points</source>
        <translation>1,290点を取る</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>ファラオ</translation>
    </message>
    <message>
        <source>Win King Tut at Expert, first try and no help</source>
        <translation>ツタンカーメンの「達人」に、初挑戦・助けなしで勝つ</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>早わざ</translation>
    </message>
    <message>
        <source>Win Thirteens in under a minute</source>
        <translation>サーティーンに1分未満で勝つ</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>オールラウンダー</translation>
    </message>
    <message>
        <source>Win each of the four games</source>
        <translation>4種類のゲームすべてに勝つ</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>グランドスラム</translation>
    </message>
    <message>
        <source>Win all four daily deals on their day</source>
        <translation>4種類のデイリーすべてに、その日のうちに勝つ</translation>
    </message>
    <message>
        <source>Full week</source>
        <translation>1週間皆勤</translation>
    </message>
    <message>
        <source>Win one game’s daily deals from Monday to Sunday</source>
        <translation>同じゲームのデイリーに、月曜から日曜まで勝つ</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>弱点克服</translation>
    </message>
    <message>
        <source>In Train, correct a mistake of yours three times</source>
        <translation>トレーニングで、自分の同じミスを3回直す</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>鋭い目</translation>
    </message>
    <message>
        <source>Solve eight puzzles in a row</source>
        <translation>パズルを8問連続で解く</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>パズル名人</translation>
    </message>
    <message>
        <source>Reach puzzle level 50</source>
        <translation>パズルレベル50に到達する</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>首席</translation>
    </message>
    <message>
        <source>Reach a rating of 65, after ten games</source>
        <translation>10ゲーム以上プレイして、レーティング65に到達する</translation>
    </message>
    <message>
        <source>Golden chapter</source>
        <translation>黄金の章</translation>
    </message>
    <message>
        <source>Earn all 30 stars of a chapter</source>
        <translation>1つの章で星30個をすべて集める</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>旅の終わり</translation>
    </message>
    <message>
        <source>Win all 100 stops</source>
        <translation>全100ステージをクリアする</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>そのファイルはありません。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>これはファイルではなく、フォルダーかデバイスです。</translation>
    </message>
    <message>
        <source>You do not have permission to use this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>このファイルを使用する権限がありません。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>ディスクに空きがありません。</translation>
    </message>
    <message>
        <source>The system reported an error: {text}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>システムからエラーが報告されました：{text}。</translation>
    </message>
    <message>
        <source>This is over 64 KB, too large to be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>64 KBを超えており、ゲームのデータとしては大きすぎます。</translation>
    </message>
    <message>
        <source>This is not text, so it cannot be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>テキストではないため、ゲームのデータではありません。</translation>
    </message>
    <message>
        <source>There is neither a deal number nor a layout.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>ディール番号も配置もありません。</translation>
    </message>
    <message>
        <source>Format {text} needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>形式{text}には、新しいLinks Solitaireが必要です。</translation>
    </message>
    <message>
        <source>“{text}” is not a format number.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>「{text}」は形式番号ではありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a game. The games are {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>「{text}」というゲームはありません。ゲームは{known}です。</translation>
    </message>
    <message>
        <source>This is a game of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>これは{expected}ではなく、{found}のゲームです。</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule. This game has: {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>「{text}」というローカルルールはありません。このゲームで使えるのは{known}です。</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule, and {expected} has none.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>「{text}」というローカルルールはありません。{expected}にはローカルルール自体がありません。</translation>
    </message>
    <message>
        <source>“{text}” is a house rule of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>「{text}」は{expected}ではなく、{found}のローカルルールです。</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot both apply.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>「{first}」と「{second}」は同時に使えません。</translation>
    </message>
    <message>
        <source>“{text}” is not understood. House rules go on one line: “rules: one-pass overlap”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>「{text}」を解釈できません。ローカルルールは「rules: one-pass overlap」のように1行で書きます。</translation>
    </message>
    <message>
        <source>This game has the rules “{found}”, not “{expected}”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>このゲームのルールは「{expected}」ではなく、「{found}」です。</translation>
    </message>
    <message>
        <source>“{text}” is none of format:, game:, rules:, deal:, {rows}, stock: and moves:.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {rows}: labels of lines in a file.</extracomment>
        <translation>「{text}」は、format:、game:、rules:、deal:、{rows}、stock:、moves:のどれでもありません。</translation>
    </message>
    <message>
        <source>There is already a “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>「{text}:」の行はすでにあります。</translation>
    </message>
    <message>
        <source>The layout has no “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>配置に「{text}:」の行がありません。</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number. Deals go from 1 to 2,147,483,647.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>「{text}」はディール番号ではありません。番号は1から2,147,483,647までです。</translation>
    </message>
    <message>
        <source>“{text}” is not a card, such as AS or TH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>「{text}」はカードではありません。ASやTHのように書きます。</translation>
    </message>
    <message>
        <source>“{text}” is not a move, such as draw, KH or AS+QH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>「{text}」は手ではありません。draw、KH、AS+QHのように書きます。</translation>
    </message>
    <message>
        <source>{card} appears twice.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}が2回出てきます。</translation>
    </message>
    <message>
        <source>{card} appears twice, and {missing} is missing.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {missing}: a card's sign.</extracomment>
        <translation>{card}が2回出てきて、{missing}がありません。</translation>
    </message>
    <message>
        <source>Pile {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>列{row}には{size}枚必要ですが、{found}枚になっています。</translation>
    </message>
    <message>
        <source>Row {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>{row}段目には{size}枚必要ですが、{found}枚になっています。</translation>
    </message>
    <message>
        <source>Row 1 must have 1 card, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>1段目には1枚必要ですが、{found}枚になっています。</translation>
    </message>
    <message>
        <source>The table must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>テーブルには{size}枚必要ですが、{found}枚になっています。</translation>
    </message>
    <message>
        <source>The stock must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>山札には{size}枚必要ですが、{found}枚になっています。</translation>
    </message>
    <message>
        <source>A deal must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>ディールには{size}枚必要ですが、{found}枚になっています。</translation>
    </message>
    <message>
        <source>There is a fifth “{card}”, and a deck has four.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>5枚目の「{card}」があります。1組のトランプには4枚しかありません。</translation>
    </message>
    <message>
        <source>These lines have {sizes} cards, which is the layout of no game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {sizes}: a list of numbers.</extracomment>
        <translation>各行の枚数が{sizes}で、どのゲームの配置にも合いません。</translation>
    </message>
    <message>
        <source>Any game can deal these 52 cards. Name one, with “game: pyramid” or --game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>この52枚はどのゲームでも配れます。「game: pyramid」または--gameでゲームを指定してください。</translation>
    </message>
    <message>
        <source>Missing: {lacking}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {lacking}: a list of cards.</extracomment>
        <translation>不足：{lacking}。</translation>
    </message>
    <message>
        <source>The layout is not deal {deal}, which has {expected} in place of {card}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {deal}: a deal's number. {expected}: what was wanted: a card, or the name in files of a game or of rules. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>この配置はディール{deal}と違います。そのディールでは、{card}の位置に{expected}があります。</translation>
    </message>
    <message>
        <source>Move {index}, {move}, is not legal. {reason}</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {index}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {reason}: a whole sentence.</extracomment>
        <translation>{index}手目の{move}はルール違反です。{reason}</translation>
    </message>
    <message>
        <source>This is not a backup of Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>これはLinks Solitaireのバックアップではありません。</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>このバックアップは破損しています。</translation>
    </message>
    <message>
        <source>This backup needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>このバックアップには、新しいLinks Solitaireが必要です。</translation>
    </message>
    <message>
        <source>A backup can hold at most {size} MB.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number.</extracomment>
        <translation>バックアップの上限は{size} MBです。</translation>
    </message>
    <message>
        <source>This backup holds games or training that this computer lacks.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>このバックアップには、このコンピューターにないゲームやトレーニングの記録が入っています。</translation>
    </message>
    <message>
        <source>This file is not a backup that this release can read.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>このファイルは、このバージョンで読み込めるバックアップではありません。</translation>
    </message>
    <message>
        <source>The temporary folder, {folder}, is full or read-only.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {folder}: a folder's path.</extracomment>
        <translation>一時フォルダー{folder}に空きがないか、読み取り専用です。</translation>
    </message>
    <message>
        <source>The game keeps its own data in this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>このファイルは、ゲーム自体のデータの保存に使われています。</translation>
    </message>
    <message>
        <source>Your saved games cannot be used now: they are busy, read-only or damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>保存済みのゲームは今は使えません。使用中か、読み取り専用か、破損しています。</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Your Way</source>
        <translation>歩み</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>トレーニング</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>E&amp;xport CSV…</source>
        <translation>CSVに書き出し(&amp;X)…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>リセット…</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>すべての難易度</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>履歴の書き出し</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSVファイル (*.csv)</translation>
    </message>
    <message>
        <source>{game}-history</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}-履歴</translation>
    </message>
    <message>
        <source>The history could not be saved.</source>
        <translation>履歴を保存できませんでした。</translation>
    </message>
    <message>
        <source>Delete all your games of {game}, at every level?</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}のゲームを、すべての難易度で削除しますか？</translation>
    </message>
    <message>
        <source>With them go their statistics, stars and bests, the daily results, any rating, the mistakes to train, and any game set aside. You keep the deal on the table, the Journey, your prizes, your streak and your puzzles.

A backup is first put in {folder}.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>統計、星、ベスト記録、デイリーの結果、レーティング、トレーニング用のミス、中断中のゲームも削除されます。テーブル上のディール、旅、ごほうび、連続記録、パズルは残ります。

削除の前に、{folder}にバックアップを作成します。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>何も削除されませんでした。</translation>
    </message>
</context>
<context>
    <name>PuzzlePresenter</name>
    <message>
        <source>Training</source>
        <translation>トレーニング</translation>
    </message>
    <message>
        <source>From your own games: {right} of {total} right.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>自分のゲームから：{total}問中{right}問正解。</translation>
    </message>
    <message>
        <source>Puzzles: {right} of {total} solved.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>パズル：{total}問中{right}問正解。</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>これまでに合計%Ln問解きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>追加トレーニング</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Training done</source>
        <translation>トレーニング完了</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>最善手は{move}です。</translation>
    </message>
    <message>
        <source>Play it, and go on.</source>
        <translation>その手で先へ進みましょう。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>答えを表示</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>実演</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>自分のゲームから</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>{kind} · {number} of {total}</source>
        <extracomment>{kind}: Puzzle, From your own game, or a theme's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{kind}・{number}/{total}</translation>
    </message>
    <message>
        <source>One move is clearly best: find it.</source>
        <translation>明らかな最善手が1つあります。見つけましょう。</translation>
    </message>
    <message>
        <source>Make a safe pair. If every pair loses the game, draw.</source>
        <translation>安全なペアを取りましょう。どのペアでも負けるなら、めくりましょう。</translation>
    </message>
    <message>
        <source>Clear the waste, with no draw and no error.</source>
        <translation>めくらず、ミスもせずに捨て札を取り切りましょう。</translation>
    </message>
    <message>
        <source>Play to a sure win, whatever the stock’s order.</source>
        <translation>山札がどんな順番でも、確実に勝ちましょう。</translation>
    </message>
    <message>
        <source>One of the pairs is safe.</source>
        <translation>安全なペアが1つあります。</translation>
    </message>
    <message>
        <source>Pair, or draw? Find the best move.</source>
        <translation>ペアを取りますか、めくりますか？最善手を見つけましょう。</translation>
    </message>
    <message>
        <source>{move} is right.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}で正解です。</translation>
    </message>
    <message>
        <source>Good. Go on.</source>
        <translation>いいですね。続けましょう。</translation>
    </message>
    <message>
        <source>The trap was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>落とし穴は{move}でした。</translation>
    </message>
    <message>
        <source>You tried {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>試した手は{move}です。</translation>
    </message>
    <message>
        <source>Your move in the game was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>実戦での手は{move}でした。</translation>
    </message>
    <message>
        <source>Not that one: try again</source>
        <translation>その手ではありません。もう一度どうぞ</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>その手ではありません</translation>
    </message>
    <message>
        <source>No order of the stock could have stopped that.</source>
        <translation>山札がどんな順番でも勝てる手順でした。</translation>
    </message>
    <message>
        <source>The waste is clear.</source>
        <translation>捨て札がなくなりました。</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>その手です</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <extracomment>{verdict}: a heading such as Solved! {theme}: a lesson's name.</extracomment>
        <translation>{verdict}・テーマ：{theme}</translation>
    </message>
    <message>
        <source>You found this in your game, too.</source>
        <translation>実戦でも、この手を見つけていました。</translation>
    </message>
    <message>
        <source>Right three times: this position will not come back.</source>
        <translation>3回正解したので、この局面はもう出題されません。</translation>
    </message>
    <message>
        <source>This position is due again tomorrow.</source>
        <translation>この局面は明日また出題されます。</translation>
    </message>
    <message numerus="yes">
        <source>This position is due again in %n day(s).</source>
        <translation>
            <numerusform>この局面は%n日後にまた出題されます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <extracomment>{number}: a number. {passes}: a number.</extracomment>
        <translation>{number}/{passes}周目</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>{row}: the number of a row or a pile. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{row}段目の{place}番目</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <extracomment>{row}: the number of a row or a pile. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{row}段目：{cards}。</translation>
    </message>
    <message>
        <source>The pyramid is gone.</source>
        <translation>ピラミッドがなくなりました。</translation>
    </message>
    <message numerus="yes">
        <source>%n more under them.</source>
        <translation>
            <numerusform>その下にあと%n枚あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s), with {card} on top</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>山札、%n枚、一番上は{card}</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock, empty, ready for a redeal</source>
        <translation>山札、空、捨て札を戻せます</translation>
    </message>
    <message>
        <source>It lies on {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}の上にあります。</translation>
    </message>
    <message>
        <source>This pass</source>
        <translation>この周</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>次の周</translation>
    </message>
    <message>
        <source>Waste, top first</source>
        <translation>捨て札（上から）</translation>
    </message>
    <message>
        <source>{rank} on top</source>
        <extracomment>{rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>一番上は{rank}</translation>
    </message>
    <message>
        <source>{group}: {ranks}.</source>
        <extracomment>{group}: a caption, such as This pass. {ranks}: a list of ranks.</extracomment>
        <translation>{group}：{ranks}。</translation>
    </message>
    <message>
        <source>A draw brings the underlined cards to the top, unless you take a card before them.</source>
        <translation>めくると、下線のカードが一番上に来ます。それより前のカードを取ると変わります。</translation>
    </message>
    <message>
        <source>Forgiving: taking pairs as they come usually wins</source>
        <translation>気楽に遊べます。できたペアから取れば、たいてい勝てます</translation>
    </message>
    <message>
        <source>A choice or two will decide it</source>
        <translation>1つか2つの選択で勝負が決まります</translation>
    </message>
    <message>
        <source>Look at what each card covers before you take it</source>
        <translation>取る前に、そのカードの下を見ましょう</translation>
    </message>
    <message>
        <source>It can be won, but by very few lines</source>
        <translation>勝てますが、勝ち筋はごくわずかです</translation>
    </message>
    <message>
        <source>It can be won under your rules</source>
        <translation>選んだルールで勝てます</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the pyramid.</source>
        <translation>
            <numerusform>ピラミッドの残りは%n枚です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PyramidWidgets</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>山札に戻す</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>めくる</translation>
    </message>
    <message>
        <source>{action} (D or Space)</source>
        <extracomment>{action}: the button's name.</extracomment>
        <translation>{action}（Dまたはスペース）</translation>
    </message>
    <message>
        <source>Cards Seen</source>
        <translation>見たカード</translation>
    </message>
    <message>
        <source>The stock and the waste, as far as you have seen them</source>
        <translation>山札と捨て札のうち、これまでに見たカード</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>It compares each of your own moves with the others that you had.
Luck, the level and the result play no part. Recent games weigh most.</source>
        <translation>あなたの手を1つずつ、ほかに選べた手と比べます。
運、難易度、勝敗は影響しません。最近のゲームほど重視されます。</translation>
    </message>
    <message numerus="yes">
        <source>Your choice of moves in your last %Ln game(s), beside four simulated players.</source>
        <translation>
            <numerusform>直近%Lnゲームでの手の選び方を、4人の仮想プレイヤーと比べています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln game(s)</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>%Lnゲームで{first}から{last}へ</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisional rating</source>
        <translation>暫定レーティング</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>あなたのレーティング</translation>
    </message>
    <message>
        <source>Out of 100. Probably {low} to {high}.</source>
        <extracomment>{low}: a number. {high}: a number.</extracomment>
        <translation>100点満点。推定範囲は{low}～{high}です。</translation>
    </message>
    <message numerus="yes">
        <source>It settles after %n more game(s).</source>
        <translation>
            <numerusform>あと%nゲームで安定します。</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as the best simulated player.</source>
        <translation>最強の仮想プレイヤーに並ぶ腕前です。</translation>
    </message>
    <message>
        <source>Next to catch: {name}, at {rating}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {rating}: a number.</extracomment>
        <translation>次の目標は{name}（{rating}）です。</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Better: {move}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>よりよい手：{move}。</translation>
    </message>
    <message>
        <source>{card} in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>捨て札の{card}</translation>
    </message>
    <message>
        <source>{card}, which is next in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>捨て札で次に出る{card}</translation>
    </message>
    <message>
        <source>That pair digs toward {card}, for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>そのペアを取ると、{partner}の相手になる{card}に近づきます。</translation>
    </message>
    <message>
        <source>That pair, and then {cards}, frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>そのペアに続けて{cards}を取ると、{partner}の相手になる{card}がフリーになります。</translation>
    </message>
    <message>
        <source>That pair frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>そのペアを取ると、{partner}の相手になる{card}がフリーになります。</translation>
    </message>
    <message>
        <source>{card} was needed for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{card}は{partner}の相手として必要でした。</translation>
    </message>
    <message>
        <source>{card} had to go with {partner} instead.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{card}は、代わりに{partner}と組ませる必要がありました。</translation>
    </message>
    <message>
        <source>This pair breaks the count, which was 0 for {pair}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>このペアはカウントを崩します。{pair}のカウントは0でした。</translation>
    </message>
    <message>
        <source>After it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the move. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>この手の後は、{lock}。</translation>
    </message>
    <message>
        <source>Without it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the card that the sentence before says was needed. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>その手がないと、{lock}。</translation>
    </message>
    <message>
        <source>After it, some cards block each other for good.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>その後はカードが互いをふさぎ、取れなくなります。</translation>
    </message>
    <message>
        <source>It must wait: it changes what later passes turn up.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>まだ待ちましょう。後の周で出るカードが変わってしまいます。</translation>
    </message>
    <message>
        <source>It is too soon to choose partners for these cards.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>この2枚の相手を決めるには、まだ早すぎます。</translation>
    </message>
    <message>
        <source>A draw buries {card}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>めくると{card}が埋もれます。</translation>
    </message>
    <message>
        <source>{card} deeper in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>山札の奥の{card}</translation>
    </message>
    <message>
        <source>{card} in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Stands for {card} or {partner} in another sentence, and so may have a rank's sign. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>山札の{card}</translation>
    </message>
    <message>
        <source>{card} has no other partner.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card}には、ほかに相手がいません。</translation>
    </message>
    <message>
        <source>{partner} lies on {cards}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {partner}: the card that another must pair with, as {card}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{partner}は{cards}の上にあります。</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) on {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>
            <numerusform>{cards}は{partner}の上にあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) at the bottom of a pile.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards}は列の一番奥にあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards}は埋もれています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried in the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards}は捨て札に埋もれています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The count keeps {cards} for the stock or the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>カウント上、{cards}は山札か捨て札のために残す必要があります。</translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Joins moves that are made one after another. {first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>{first}、次に{last}</translation>
    </message>
    <message>
        <source>A free card had to leave first.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>先にフリーのカードを取る必要がありました。</translation>
    </message>
    <message>
        <source>A draw buries {card}, which can go: {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>めくると{card}が埋もれます。今なら{run}の順で取れます。</translation>
    </message>
    <message>
        <source>That gave up {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>{run}の手順を逃しました。</translation>
    </message>
</context>
<context>
    <name>ResultPresenter</name>
    <message>
        <source>Replay</source>
        <translation>再プレイ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ReviewComments</name>
    <message>
        <source>Find something better than {move}, and play it on the table.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}よりよい手を見つけて、テーブルで試しましょう。</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>よりよい手を探しましょう</translation>
    </message>
    <message>
        <source>The game was already lost. This is judged on what you could see.</source>
        <translation>すでに負けは決まっていました。この評価は、見えていたカードに基づきます。</translation>
    </message>
    <message>
        <source>Play On Anyway</source>
        <translation>このまま続行</translation>
    </message>
    <message>
        <source>Play from Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}手目からプレイ</translation>
    </message>
    <message>
        <source>Just before that move, it can still be won.</source>
        <translation>その手の直前なら、まだ勝てます。</translation>
    </message>
    <message>
        <source>Nothing can win from here</source>
        <translation>ここからは勝てません</translation>
    </message>
    <message>
        <source>Go to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}手目へ</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>不運</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>It can still be won.</source>
        <translation>まだ勝てます。</translation>
    </message>
    <message>
        <source>Nothing can win: the stock’s order is against it.</source>
        <translation>勝てる手はありません。山札の順番が不利です。</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <extracomment>{chance}: a percentage.</extracomment>
        <translation>勝率は{chance}です。</translation>
    </message>
    <message>
        <source>Where the game stands</source>
        <translation>現在の形勢</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>すでに負け</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>手詰まりです</translation>
    </message>
    <message>
        <source>Nothing can win: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>勝てる手はありません。{lock}。</translation>
    </message>
    <message>
        <source>Nothing can win: some cards block each other.</source>
        <translation>勝てる手はありません。カードが互いをふさいでいます。</translation>
    </message>
    <message>
        <source>{move} was as good as any move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}は、ほかのどの手にも劣りません。</translation>
    </message>
    <message>
        <source>{move} was the coach’s move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}はコーチと同じ手でした。</translation>
    </message>
    <message>
        <source>{move} was the only move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}が唯一の手でした。</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>お見事</translation>
    </message>
    <message>
        <source>{move} was a trap.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}は落とし穴でした。</translation>
    </message>
    <message>
        <source>Find the Better Move</source>
        <translation>よりよい手を探す</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>ゲームに戻る</translation>
    </message>
    <message>
        <source>These moves are only a trial: your game is unchanged.</source>
        <translation>これは試しの手です。実際のゲームは変わりません。</translation>
    </message>
    <message>
        <source>Trying a line</source>
        <translation>手順を検討中</translation>
    </message>
    <message>
        <source>Trial · {grade}</source>
        <extracomment>{grade}: a move's grade, such as Mistake.</extracomment>
        <translation>検討・{grade}</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>正解です</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance fell to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>次に{card}が出て、勝率は{chance}に下がりました。</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance rose to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>次に{card}が出て、勝率は{chance}に上がりました。</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}手目</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>実演</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>答えを表示</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Previous key moment (Page Up)</source>
        <translation>前の勝負どころ（Page Up）</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Next key moment (Page Down)</source>
        <translation>次の勝負どころ（Page Down）</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>ゲームを確認中…</translation>
    </message>
</context>
<context>
    <name>ReviewPresenter</name>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>それは実戦と同じ手です。別の手を探しましょう。</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Look:</source>
        <translation>外観：</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>文字サイズ：</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>text</comment>
        <translation>標準</translation>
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
        <translation>テーブル：</translation>
    </message>
    <message>
        <source>Card back:</source>
        <translation>カードの裏面：</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>マークを4色で表示</translation>
    </message>
    <message>
        <source>Deck:</source>
        <translation>カード：</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>くっきり</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>左利き用の配置</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>言語：</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>アニメーション：</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>タイムを表示</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>効果音を鳴らす</translation>
    </message>
    <message>
        <source>Pair in one click when a card has only one partner</source>
        <translation>相手が1枚だけなら、クリック1回でペアにする</translation>
    </message>
    <message>
        <source>Remove free kings automatically</source>
        <translation>フリーのキングを自動で取る</translation>
    </message>
    <message>
        <source>The coach speaks up:</source>
        <translation>コーチの声かけ：</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>When the game is lost</source>
        <translation>負けが決まったとき</translation>
    </message>
    <message>
        <source>At each mistake</source>
        <translation>悪手のたび</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>カウントを表示</translation>
    </message>
    <message>
        <source>Show the Cards to Come</source>
        <translation>「これから出るカード」を表示</translation>
    </message>
    <message>
        <source>Show the Cards Seen</source>
        <translation>「見たカード」を表示</translation>
    </message>
    <message>
        <source>Allow hints and solutions</source>
        <translation>ヒントと解答を使えるようにする</translation>
    </message>
    <message>
        <source>Finish automatically once the win is certain</source>
        <translation>勝ちが確定したら自動で仕上げる</translation>
    </message>
    <message>
        <source>Offer a review when a game ends</source>
        <translation>ゲーム終了時に振り返りを提案する</translation>
    </message>
</context>
<context>
    <name>ShowMePresenter</name>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>実演</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: the step before.</extracomment>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Show Me · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>実演・ステップ{number}/{total}</translation>
    </message>
    <message>
        <source>If the stock came like this · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>山札がこの順番なら・ステップ{number}/{total}</translation>
    </message>
    <message>
        <source>Playing on…</source>
        <translation>続きをプレイ中…</translation>
    </message>
    <message>
        <source>Dead end: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>行き詰まりです。{lock}。</translation>
    </message>
    <message>
        <source>Now the better move, against the same cards: {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>今度は同じカードで、よりよい手の{move}を見てみましょう。</translation>
    </message>
    <message>
        <source>Here is the point: {move} can go, and the game can be won.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>ここがポイントです。{move}ができるので、勝ち筋が残ります。</translation>
    </message>
    <message>
        <source>Now there is no dead end: this game can be won.</source>
        <translation>今度は行き詰まりません。このゲームは勝てます。</translation>
    </message>
    <message numerus="yes">
        <source>{move} throws away about %n game(s) in 100.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>
            <numerusform>{move}では、100ゲームにつき約%n回、勝ちを逃します。</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} loses whatever the stock’s order.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}は、山札がどんな順番でも負けになります。</translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s) are played.</source>
        <translation>
            <numerusform>さらに%n手進みます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play goes on with {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>続いて{moves}と進みます。</translation>
    </message>
    <message>
        <source>{move} would lose too.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move}でも負けになります。</translation>
    </message>
    <message>
        <source>You draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}をめくります。</translation>
    </message>
    <message>
        <source>Suppose that you draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}をめくったとします。</translation>
    </message>
    <message numerus="yes">
        <source>After %n draw(s), {card} comes.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>%n回めくると、{card}が出ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves}, and so on</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>{moves}など</translation>
    </message>
    <message>
        <source>Best play: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>最善の手順：{moves}。</translation>
    </message>
    <message>
        <source>Nothing wins. Best try: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>勝てる手はありません。一番粘れる手順：{moves}。</translation>
    </message>
    <message>
        <source>Dead end: no pair is left that leads on.</source>
        <translation>行き詰まりです。先につながるペアがありません。</translation>
    </message>
    <message>
        <source>Dead end: {card} waits in vain for a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>行き詰まりです。{card}にはもう相手が来ません。</translation>
    </message>
    <message>
        <source>{over} lies on {under}, and must leave first.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over}は{under}の上にあるので、先に取る必要があります。</translation>
    </message>
    <message>
        <source>{over} lies on {under}, so they cannot pair.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over}は{under}の上にあるので、ペアにできません。</translation>
    </message>
    <message>
        <source>{over} lies on {under}, which {other} needs.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below. {other}: a card's sign.</extracomment>
        <translation>{over}は、{other}に必要な{under}の上にあります。</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>stock</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>山札</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>{card}, {place}, covered, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}、{place}、下になっています、選択中</translation>
    </message>
    <message>
        <source>{card}, {place}, free, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}、{place}、フリー、選択中</translation>
    </message>
    <message>
        <source>{card}, {place}, free</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}、{place}、フリー</translation>
    </message>
    <message>
        <source>{card}, {place}, covered</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}、{place}、下になっています</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{place}、空</translation>
    </message>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>
            <numerusform>{place}、%n枚、裏向き</numerusform>
        </translation>
    </message>
    <message>
        <source>{place}, from the free card back: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}、フリーのカードから奥へ：{cards}。</translation>
    </message>
    <message>
        <source>{place}: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}：{cards}。</translation>
    </message>
    <message>
        <source>No card is free.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>フリーのカードはありません。</translation>
    </message>
    <message>
        <source>Free cards: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>フリーのカード：{cards}。</translation>
    </message>
    <message>
        <source>Covered only by a partner: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>上にあるのが相手だけのカード：{cards}。</translation>
    </message>
    <message>
        <source>Selected: {card}. It pairs with: {cards}.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>選択中：{card}。組める相手：{cards}。</translation>
    </message>
    <message>
        <source>Selected: {card}. It has no free partner.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>選択中：{card}。フリーの相手はいません。</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <extracomment>Only a screen reader says this. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>ヒント：{move}。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>
            <numerusform>%n手進めました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards}を取りました。</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>フリーになったカード：{cards}。</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>捨て札を山札に戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>{card}をめくりました。残り%n枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>Only a screen reader says this. {number}: a number.</extracomment>
        <translation>列{number}</translation>
    </message>
    <message>
        <source>Pairs still to make inside the piles: {pairs}.</source>
        <extracomment>Only a screen reader says this. {pairs}: a list of pairs of ranks, each with its count.</extracomment>
        <translation>列どうしで作る残りのペア：{pairs}。</translation>
    </message>
    <message>
        <source>Stock, from the next draw on: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>山札、次にめくる順：{cards}。</translation>
    </message>
</context>
<context>
    <name>StarRow</name>
    <message>
        <source>Won</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>助けなし</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>戻しなし</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3: {goals}.</source>
        <extracomment>{goals}: a list of the stars earned.</extracomment>
        <translation>
            <numerusform>星3個中%n個：{goals}。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StockTray</name>
    <message>
        <source>to come, in any order</source>
        <translation>これから出る（順不同）</translation>
    </message>
</context>
<context>
    <name>StopPresenter</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>手詰まりです</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>プレイ続行</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Back to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}手目に戻る</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}手目で負け</translation>
    </message>
    <message>
        <source>Stop {number} won!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>ステージ{number}クリア！</translation>
    </message>
    <message>
        <source>Chapter {number}: {stops}</source>
        <extracomment>{number}: a number. {stops}: a text such as “3 of 10 stops won”.</extracomment>
        <translation>第{number}章：{stops}</translation>
    </message>
    <message>
        <source>Chapter {number} complete!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>第{number}章クリア！</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>次：{title}</translation>
    </message>
    <message>
        <source>You had a hint. Try Again starts afresh.</source>
        <translation>ヒントを使いました。「再挑戦」なら一からやり直せます。</translation>
    </message>
</context>
<context>
    <name>StreakTile</name>
    <message>
        <source>Finish a daily deal, a new stop or Train to light today’s flame.</source>
        <translation>デイリー、新しいステージ、トレーニングのどれかを終えて、今日の炎をともしましょう。</translation>
    </message>
    <message>
        <source>Today counts for your streak.</source>
        <translation>今日の分は達成済みです。</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n day(s).</source>
        <translation>
            <numerusform>最高記録：%n日。</numerusform>
        </translation>
    </message>
    <message>
        <source>A fresh start</source>
        <translation>新たなスタート</translation>
    </message>
    <message>
        <source>Your streak</source>
        <translation>連続記録</translation>
    </message>
    <message>
        <source>One missed day in seven is forgiven.</source>
        <translation>7日に1日は休んでも記録が続きます。</translation>
    </message>
    <message>
        <source>Two days were missed in one week, so it counts from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>1週間に2日休んだため、{date}から数えています。</translation>
    </message>
    <message numerus="yes">
        <source>A missed day was forgiven. Another can be in %n day(s).</source>
        <translation>
            <numerusform>1日休みましたが、記録は続いています。次に休めるのは%n日後です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won, with no error.</source>
        <translation>ミスなしで勝ちました。</translation>
    </message>
    <message>
        <source>You have made no error so far.</source>
        <translation>ここまでミスはありません。</translation>
    </message>
    <message>
        <source>Move {number} has cost you most so far: {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>ここまでで一番響いたのは、{number}手目の{move}です。</translation>
    </message>
    <message>
        <source>Learn from your costliest error: {move}, at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>一番響いたミスから学びましょう。{number}手目の{move}です。</translation>
    </message>
    <message>
        <source>You won, though move {number} put that at risk.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>勝ちましたが、{number}手目は危ないところでした。</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>テーブル</translation>
    </message>
</context>
<context>
    <name>Thirteens</name>
    <message>
        <source>space {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>場所{number}</translation>
    </message>
    <message>
        <source>It always comes out: play for your best time</source>
        <translation>必ず取り切れます。ベストタイムを目指しましょう</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Your chance through the game</source>
        <translation>ゲーム中の勝率の推移</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>{number}手目で負け</translation>
    </message>
    <message>
        <source>After the loss, the grey curve is only what your chance seemed to be.</source>
        <translation>敗着より先のグレーの線は、見かけの勝率にすぎません。</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Your Game</source>
        <translation>元のゲーム</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>元のゲームへ</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Daily deal: won today</source>
        <translation>デイリー：今日は勝ちました</translation>
    </message>
    <message>
        <source>Daily deal: today’s is waiting</source>
        <translation>デイリー：今日の分は未プレイです</translation>
    </message>
    <message>
        <source>Daily deal: today’s can still be won</source>
        <translation>デイリー：今日の分はまだ勝つチャンスがあります</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>Chapter {number}, {game}: {title}</source>
        <extracomment>{number}: a number. {game}: a game's name, which takes no ending. {title}: the name of a chapter or a lesson.</extracomment>
        <translation>第{number}章、{game}：{title}</translation>
    </message>
    <message>
        <source>A whole deal</source>
        <translation>フルディール</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>終盤問題</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>レッスン：{title}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>現在地</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Puzzle level</source>
        <translation>パズルレベル</translation>
    </message>
    <message>
        <source>Errors in your games</source>
        <translation>ゲームでのミス</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>テーマ別のパズル</translation>
    </message>
    <message>
        <source>It rises as you solve puzzles in Train, and falls as you miss them.</source>
        <translation>トレーニングでパズルに正解すると上がり、間違えると下がります。</translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln answer(s).</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>%Ln問の解答で{first}から{last}へ。</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach looks through each game that you finish.</source>
        <translation>ゲームを終えるたびに、コーチが内容を確認します。</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s), with a bar for each. The costliest cause is first.</source>
        <translation>
            <numerusform>棒1本が1ゲームです（直近%nゲーム）。影響の大きい原因から順に並びます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None in your last %n game(s).</source>
        <translation>
            <numerusform>直近%nゲームにはありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other causes</source>
        <translation>その他の原因</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n局面</numerusform>
        </translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>横ばい</translation>
    </message>
    <message>
        <source>Fewer lately</source>
        <translation>減少傾向</translation>
    </message>
    <message>
        <source>More lately</source>
        <translation>増加傾向</translation>
    </message>
    <message>
        <source>{right} of {total}</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>{right}/{total}</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>トレーニング</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>これまでに合計%Ln問解きました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WayPage</name>
    <message>
        <source>rating in Links</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Linksのレーティング</translation>
    </message>
    <message numerus="yes">
        <source>rating, after %n more game(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>レーティング（あと%nゲーム）</numerusform>
        </translation>
    </message>
    <message>
        <source>rating in Links, up {points}</source>
        <extracomment>A text in lower case is the caption under a figure. {points}: a number.</extracomment>
        <translation>Linksのレーティング、{points}アップ</translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>星（全%n個）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>章（全%n章）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>トロフィー（全%n個）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Card backs and tables to earn</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>獲得できるカードの裏面とテーブル</translation>
    </message>
    <message>
        <source>Trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>トロフィー</translation>
    </message>
</context>
<context>
    <name>WeaknessRow</name>
    <message>
        <source>Train This</source>
        <translation>これを練習</translation>
    </message>
    <message>
        <source>To work on: {theme}. Lately, such errors take {cost} off your chance in a game.</source>
        <extracomment>{theme}: a lesson's name. {cost}: a percentage.</extracomment>
        <translation>課題：{theme}。最近はこの種のミスで、1ゲームあたり勝率を{cost}落としています。</translation>
    </message>
    <message>
        <source>To work on: {theme}.</source>
        <extracomment>{theme}: a lesson's name.</extracomment>
        <translation>課題：{theme}。</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message numerus="yes">
        <source>%n of the last seven days counted</source>
        <translation>
            <numerusform>直近7日のうち%n日達成</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinText</name>
    <message>
        <source>A file showed moves of this deal</source>
        <translation>ファイルでこのディールの手順を見ました</translation>
    </message>
    <message>
        <source>You had a hint on an earlier go</source>
        <translation>以前の挑戦でヒントを使いました</translation>
    </message>
    <message>
        <source>The coach told you when to go back</source>
        <translation>戻るタイミングをコーチに教わりました</translation>
    </message>
    <message>
        <source>The coach helped with this deal</source>
        <translation>このディールでコーチの助けを借りました</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>初勝利</translation>
    </message>
    <message>
        <source>Your best time at this level</source>
        <translation>この難易度でのベストタイム</translation>
    </message>
    <message>
        <source>Your first win at this level</source>
        <translation>この難易度で初勝利</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n連勝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln点</numerusform>
        </translation>
    </message>
</context>
</TS>
