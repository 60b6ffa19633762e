<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>About</name>
    <message>
        <source>Pair free cards that add up to 13. Free, offline, and with no account.

Released under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL version 3.</source>
        <extracomment>{qt}: a version number.</extracomment>
        <translation>Łącz w pary wolne karty o sumie 13. Za darmo, bez internetu i bez konta.

Wydano na licencji MIT. Gra korzysta z Qt {qt} i PySide6 na licencji LGPL w wersji 3.</translation>
    </message>
    <message>
        <source>The translations are model-translated. No native speaker has reviewed them.</source>
        <translation>Tłumaczenia wykonał model językowy. Nie sprawdził ich żaden rodzimy użytkownik języka.</translation>
    </message>
    <message>
        <source>About Links Solitaire</source>
        <translation>O grze Links Solitaire</translation>
    </message>
    <message>
        <source>Open Data Folder</source>
        <translation>Otwórz folder danych</translation>
    </message>
    <message>
        <source>No file manager answered. Your games are kept in:</source>
        <translation>Menedżer plików nie odpowiada. Twoje gry są zapisane tutaj:</translation>
    </message>
    <message>
        <source>Paste it into the page that is opening in your browser.</source>
        <translation>Wklej go na stronie, która otwiera się w przeglądarce.</translation>
    </message>
    <message>
        <source>Paste it into a message to whoever gave you the game.</source>
        <translation>Wklej go do wiadomości do osoby, od której masz grę.</translation>
    </message>
    <message>
        <source>A report with the version, your system and this game is copied.</source>
        <translation>Skopiowano raport z wersją, danymi systemu i tą grą.</translation>
    </message>
</context>
<context>
    <name>AdviceNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>The coach cannot tell yet. Try a few moves later.</source>
        <translation>Trener nie umie tego jeszcze ocenić. Spróbuj po kilku ruchach.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>{grade}: {move}</source>
        <extracomment>{grade}: a move's grade, such as Mistake. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{grade}: {move}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Cofnij ruch</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A button: stop playing the solution.</extracomment>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Playing a winning line.</source>
        <translation>Trwa pokaz drogi do wygranej.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Your links: {links}.</source>
        <extracomment>{links}: a list of pairs.</extracomment>
        <translation>Twoje połączenia: {links}.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Back Up</source>
        <translation>Utwórz kopię</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Kopie zapasowe</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Backed up to “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Kopię zapisano w pliku „{name}”.</translation>
    </message>
    <message>
        <source>On another computer, open it with Game → Restore.</source>
        <translation>Na innym komputerze otwórz ją poleceniem Gra → Przywróć.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Nie utworzono kopii.</translation>
    </message>
    <message>
        <source>Lose what “{name}” holds?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Nadpisać zawartość pliku „{name}”?</translation>
    </message>
    <message>
        <source>To lose nothing, restore it first or choose another name.</source>
        <translation>Aby nic nie stracić, najpierw przywróć tę kopię lub wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>To lose nothing, choose another name.</source>
        <translation>Aby nic nie stracić, wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Tworzenie kopii…</translation>
    </message>
    <message>
        <source>“{name}” could not be restored, and nothing has changed.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Nie udało się przywrócić kopii „{name}”. Nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Odczytywanie…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Przywrócić tę kopię?</translation>
    </message>
    <message>
        <source>Its last game is from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Data ostatniej gry w kopii: {date}.</translation>
    </message>
    <message>
        <source>Whatever this computer lacks is added, and nothing is deleted.</source>
        <translation>Zostanie dodane to, czego brak na tym komputerze. Nic nie zostanie usunięte.</translation>
    </message>
    <message>
        <source>Also use its settings</source>
        <translation>Użyj też ustawień z kopii</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Przywracanie…</translation>
    </message>
    <message>
        <source>The settings could not be restored.</source>
        <translation>Nie udało się przywrócić ustawień.</translation>
    </message>
    <message>
        <source>Added: {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>Dodano: {contents}.</translation>
    </message>
    <message numerus="yes">
        <source>Brought up to date: %Ln game(s).</source>
        <translation>
            <numerusform>Zaktualizowano %Ln grę.</numerusform>
            <numerusform>Zaktualizowano %Ln gry.</numerusform>
            <numerusform>Zaktualizowano %Ln gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer already had all its games.</source>
        <translation>Wszystkie gry z kopii już były na tym komputerze.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Przywrócono kopię.</translation>
    </message>
    <message>
        <source>It holds {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>Zawartość: {contents}.</translation>
    </message>
    <message>
        <source>It holds no game yet.</source>
        <translation>Nie ma w niej jeszcze żadnej gry.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson(s)</source>
        <translation>
            <numerusform>%Ln lekcja</numerusform>
            <numerusform>%Ln lekcje</numerusform>
            <numerusform>%Ln lekcji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved puzzle(s)</source>
        <translation>
            <numerusform>%Ln rozwiązane zadanie</numerusform>
            <numerusform>%Ln rozwiązane zadania</numerusform>
            <numerusform>%Ln rozwiązanych zadań</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stop(s) of the Journey</source>
        <translation>
            <numerusform>%Ln etap Podróży</numerusform>
            <numerusform>%Ln etapy Podróży</numerusform>
            <numerusform>%Ln etapów Podróży</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message>
        <source>The game of the calendar</source>
        <translation>Gra w kalendarzu</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nierozegrane</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>See</source>
        <extracomment>A button: look at a daily deal that is won.</extracomment>
        <translation>Zobacz</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Rozdania dnia</translation>
    </message>
    <message>
        <source>★ Every day won</source>
        <translation>★ Wszystkie dni wygrane</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>A J Q K</source>
        <extracomment>Only a screen reader says the names. The signs in the corners of the ace, jack, queen and king: one character each, with spaces between. The ace may be 1.</extracomment>
        <translation>A W D K</translation>
    </message>
    <message>
        <source>ace of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as trefl</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as karo</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as kier</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as pik</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 trefl</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 karo</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 kier</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 pik</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 trefl</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 karo</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 kier</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 pik</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 trefl</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 karo</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 kier</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 pik</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 trefl</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 karo</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 kier</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 pik</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 trefl</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 karo</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 kier</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 pik</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 trefl</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 karo</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 kier</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 pik</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 trefl</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 karo</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 kier</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 pik</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 trefl</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 karo</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 kier</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 pik</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 trefl</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 karo</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 kier</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 pik</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>walet trefl</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>walet karo</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>walet kier</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>walet pik</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dama trefl</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dama karo</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dama kier</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dama pik</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>król trefl</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>król karo</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>król kier</translation>
    </message>
    <message>
        <source>king of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>król pik</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>walet</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>dama</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>król</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Only a screen reader says the names. What parts the items of a list that has no “and”.</extracomment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>ChooseDealDialog</name>
    <message>
        <source>Choose a Deal</source>
        <translation>Wybierz rozdanie</translation>
    </message>
    <message>
        <source>Deal &amp;number:</source>
        <translation>&amp;Numer rozdania:</translation>
    </message>
    <message>
        <source>From 1 to 2,147,483,647. A number always gives the same cards.</source>
        <translation>Od 1 do 2 147 483 647. Ten sam numer zawsze daje te same karty.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Graj</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>&amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Podróż</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stop</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Kolejny etap</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Level and Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Poziom &amp;i zasady</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Rozdanie &amp;dnia</translation>
    </message>
    <message>
        <source>&amp;Back to Your Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Wróć do swoj&amp;ej gry</translation>
    </message>
    <message>
        <source>&amp;Choose Deal…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>W&amp;ybierz rozdanie…</translation>
    </message>
    <message>
        <source>&amp;Restart Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Od nowa</translation>
    </message>
    <message>
        <source>Change &amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Zmień &amp;grę</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Ot&amp;wórz…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Zapisz &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Pos&amp;tępy</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Utwórz kopię…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>P&amp;rzywróć…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Zakończ</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Własne zasady…</translation>
    </message>
    <message>
        <source>&amp;House Rules: {rules}…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu. {rules}: a list of house rules.</extracomment>
        <translation>&amp;Własne zasady: {rules}…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Kopiuj grę</translation>
    </message>
    <message>
        <source>Copy Deal &amp;Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Kopiuj &amp;numer rozdania</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Wklej grę lub numer</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Ustawienia</translation>
    </message>
    <message>
        <source>The &amp;Count</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Licznik</translation>
    </message>
    <message>
        <source>Cards &amp;to Come</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Karty w talii</translation>
    </message>
    <message>
        <source>Cards &amp;Seen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Widziane karty</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Dźwięk</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Pełny ekran</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Porada</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Pokaż &amp;rozwiązanie</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Analiza tej gry</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Trening</translation>
    </message>
    <message>
        <source>One-Minute &amp;Lesson</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Minutowa lekcja</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Zasady</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Klawisze</translation>
    </message>
    <message>
        <source>Send &amp;Feedback</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Wyślij opinię</translation>
    </message>
    <message>
        <source>&amp;About Links Solitaire</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;O grze Links Solitaire</translation>
    </message>
    <message>
        <source>Nothing to train today. Your own mistakes come back here on later days.</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Dziś nie ma czego ćwiczyć. Twoje błędy wrócą tu w kolejnych dniach.</translation>
    </message>
</context>
<context>
    <name>CountStrip</name>
    <message>
        <source>The count</source>
        <translation>Licznik</translation>
    </message>
    <message>
        <source>Cards to Come</source>
        <translation>Karty w talii</translation>
    </message>
    <message>
        <source>Cards to Come: the ranks that are still in the stock</source>
        <translation>Karty w talii: wartości, które w niej jeszcze zostały</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>The chips below count the pairs to make between two piles. At ×0, save those cards for the ones that you draw.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>Żetony na dole pokazują, ile par trzeba złożyć między kolumnami. Przy ×0 zachowaj te karty do par z dobieranymi.</translation>
    </message>
    <message>
        <source>{pair}: all four pairs are made.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}: wszystkie cztery pary już złożone.</translation>
    </message>
    <message>
        <source>{pair}: make none inside the piles. The stock and waste need them all.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}: nie łącz ich między kolumnami. Wszystkie są potrzebne do par z kartami z talii i stosu odrzuconych.</translation>
    </message>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>
            <numerusform>{pair}: złóż między kolumnami jeszcze %n parę.</numerusform>
            <numerusform>{pair}: złóż między kolumnami jeszcze %n pary.</numerusform>
            <numerusform>{pair}: złóż między kolumnami jeszcze %n par.</numerusform>
        </translation>
    </message>
    <message>
        <source>The piles have no {wanted} left for one {rank} in the stock or the waste.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>W kolumnach brakuje już karty {wanted} dla jednej karty {rank} z talii lub z odrzuconych.</translation>
    </message>
    <message>
        <source>Still in the stock: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>Jeszcze w talii: {ranks}.</translation>
    </message>
    <message>
        <source>Click the stock to draw its top card, the one that shows whole.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>Kliknij talię, aby dobrać jej wierzchnią kartę – tę, którą widać w całości.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>Talia jest pusta.</translation>
    </message>
    <message>
        <source>The stock holds, in some order: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>W talii, w nieznanej kolejności: {ranks}.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Won at the first try</source>
        <translation>Wygrana w pierwszej próbie</translation>
    </message>
    <message>
        <source>Won at try {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Wygrana w {number}. próbie</translation>
    </message>
    <message>
        <source>First try lost</source>
        <translation>Pierwsza próba przegrana</translation>
    </message>
    <message>
        <source>After its day</source>
        <translation>Po terminie</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <extracomment>{share}: a percentage.</extracomment>
        <translation>Dokładność {share}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>z pomocą</translation>
    </message>
    <message>
        <source>First try: won before its day</source>
        <translation>Pierwsza próba: wygrana przed terminem</translation>
    </message>
    <message numerus="yes">
        <source>First try: %n card(s) left</source>
        <translation>
            <numerusform>Pierwsza próba: została %n karta</numerusform>
            <numerusform>Pierwsza próba: zostały %n karty</numerusform>
            <numerusform>Pierwsza próba: zostało %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>First try: solved by the coach</source>
        <translation>Pierwsza próba: rozwiązał trener</translation>
    </message>
    <message>
        <source>no undos</source>
        <translation>bez cofania</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>bez porad</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n cofnięcie</numerusform>
            <numerusform>%n cofnięcia</numerusform>
            <numerusform>%n cofnięć</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n porada</numerusform>
            <numerusform>%n porady</numerusform>
            <numerusform>%n porad</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Designs</name>
    <message>
        <source>Rings</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Pierścienie</translation>
    </message>
    <message>
        <source>Lattice</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Kratka</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Promienie</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Skarabeusz</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Mozaika</translation>
    </message>
    <message>
        <source>Koi</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Koi</translation>
    </message>
    <message>
        <source>Crossed keys</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Skrzyżowane klucze</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Wschód słońca</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Paw</translation>
    </message>
    <message>
        <source>Moons</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Księżyce</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Zieleń</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Błękit</translation>
    </message>
    <message>
        <source>Wine</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Wino</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Piasek</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Las</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Północ</translation>
    </message>
    <message>
        <source>Nile</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Nil</translation>
    </message>
    <message>
        <source>Temple</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Świątynia</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>End your first try at this daily deal?</source>
        <translation>Zakończyć pierwszą próbę w tym rozdaniu dnia?</translation>
    </message>
    <message>
        <source>Your first try is the day’s result.</source>
        <translation>Wynikiem dnia jest pierwsza próba.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Graj dalej</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Została %n karta</numerusform>
            <numerusform>Zostały %n karty</numerusform>
            <numerusform>Zostało %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {points}</source>
        <extracomment>{points}: a number.</extracomment>
        <translation>Punkty: {points}</translation>
    </message>
    <message>
        <source>Best {figure}</source>
        <extracomment>{figure}: a score or a time.</extracomment>
        <translation>Rekord {figure}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Zostało</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>Na stole została %n karta.</numerusform>
            <numerusform>Na stole zostały %n karty.</numerusform>
            <numerusform>Na stole zostało %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>No more pairs can come</source>
        <translation>Więcej par już nie będzie</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Brak ruchów</translation>
    </message>
    <message>
        <source>This game was already won, so it adds nothing to your statistics.</source>
        <translation>Ta gra była już wygrana, więc nie zmienia twoich statystyk.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązane</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Wróć do swojej gry</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>That is one way to win it.</source>
        <translation>To jeden ze sposobów na wygraną.</translation>
    </message>
    <message>
        <source>It does not count against you.</source>
        <translation>Nie liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>Daily deal won!</source>
        <translation>Rozdanie dnia wygrane!</translation>
    </message>
    <message>
        <source>Deal of {date} won!</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Rozdanie wygrane: {date}!</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <extracomment>{level}: a level's name, such as Easy.</extracomment>
        <translation>Spróbuj: {level}</translation>
    </message>
    <message>
        <source>Copied. It gives away no card.</source>
        <translation>Skopiowano. Wynik nie zdradza żadnej karty.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>The stock and the waste are both empty.</source>
        <translation>Talia i stos odrzuconych są puste.</translation>
    </message>
    <message>
        <source>{first} + {second} is {total}, not 13.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name. {total}: a number.</extracomment>
        <translation>{first} + {second} to {total}, a nie 13.</translation>
    </message>
    <message>
        <source>The stock is empty: there is only one pass.</source>
        <translation>Talia jest pusta, a przechodzi się ją tylko raz.</translation>
    </message>
    <message>
        <source>There is no need to draw: spaces fill by themselves.</source>
        <translation>Nie trzeba dobierać: miejsca zapełniają się same.</translation>
    </message>
    <message>
        <source>This game has no redeal.</source>
        <translation>W tej grze nie odwraca się odrzuconych.</translation>
    </message>
    <message>
        <source>The stock is not empty yet.</source>
        <translation>Talia nie jest jeszcze pusta.</translation>
    </message>
    <message>
        <source>The stock is empty: a redeal must come first.</source>
        <translation>Talia jest pusta: najpierw odwróć odrzucone.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>To było ostatnie przejście talii.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>Gra jest już wygrana.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Karta {card} jest przykryta.</translation>
    </message>
    <message>
        <source>{card} is still in the stock.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Karta {card} jest jeszcze w talii.</translation>
    </message>
    <message>
        <source>{card} has already left the table.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Karta {card} zeszła już ze stołu.</translation>
    </message>
    <message>
        <source>{card} needs a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Karta {card} potrzebuje partnera.</translation>
    </message>
    <message>
        <source>A king needs no partner: just click it.</source>
        <translation>Król nie potrzebuje partnera: po prostu go kliknij.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>{line}: a line's number. {cause}: a sentence, or a system's own words.</extracomment>
        <translation>Wiersz {line}: {cause}</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Links Solitaire and are left as they are. You can play, but nothing will be saved.</source>
        <translation>Zapisane gry pochodzą z nowszej wersji Links Solitaire i pozostają bez zmian. Możesz grać, ale nic się nie zapisze.</translation>
    </message>
    <message>
        <source>An older Links Solitaire is still open. Please close that window, so that your saved games can be brought up to date.</source>
        <translation>Starsza wersja Links Solitaire jest wciąż otwarta. Zamknij jej okno, aby można było zaktualizować zapisane gry.</translation>
    </message>
    <message>
        <source>Games cannot be saved for now: {folder} is full, read-only or busy. Play on, and they will be saved as soon as they can be.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Na razie nie można zapisywać gier: folder {folder} jest pełny, zajęty lub tylko do odczytu. Graj dalej, a zostaną zapisane, gdy tylko się da.</translation>
    </message>
    <message>
        <source>Your saved games could not be used ({cause}) and are left as they are. You can play, but this game may not be saved.</source>
        <extracomment>{cause}: a sentence, or a system's own words.</extracomment>
        <translation>Nie udało się użyć zapisanych gier ({cause}), więc pozostają bez zmian. Możesz grać, ale ta gra może się nie zapisać.</translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were repaired, and none is lost: %n game(s).</source>
        <translation>
            <numerusform>Zapisane gry naprawiono i nic nie przepadło: %n gra.</numerusform>
            <numerusform>Zapisane gry naprawiono i nic nie przepadło: %n gry.</numerusform>
            <numerusform>Zapisane gry naprawiono i nic nie przepadło: %n gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were damaged, and %n game(s) could be rescued.</source>
        <translation>
            <numerusform>Zapisane gry były uszkodzone. Udało się uratować %n grę.</numerusform>
            <numerusform>Zapisane gry były uszkodzone. Udało się uratować %n gry.</numerusform>
            <numerusform>Zapisane gry były uszkodzone. Udało się uratować %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved games were damaged, so a new history has begun.</source>
        <translation>Zapisane gry były uszkodzone, więc historia zaczyna się od nowa.</translation>
    </message>
    <message>
        <source>The old file is kept as {name}, in {folder}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {folder}: a folder's path.</extracomment>
        <translation>Stary plik zachowano jako {name} w folderze {folder}.</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland).
On a machine with no screen, install xvfb and use xvfb-run, or use links-cli.</source>
        <translation>Links Solitaire nie ma dostępu do ekranu. Uruchom grę w sesji graficznej (X11 lub Wayland).
Na komputerze bez ekranu zainstaluj xvfb i użyj xvfb-run albo skorzystaj z links-cli.</translation>
    </message>
    <message>
        <source>Links Solitaire needs the system library {library}.</source>
        <extracomment>{library}: a file's name.</extracomment>
        <translation>Links Solitaire wymaga biblioteki systemowej {library}.</translation>
    </message>
    <message>
        <source>Links Solitaire cannot load one of its parts. Please install the game again.</source>
        <translation>Links Solitaire nie może wczytać jednego ze składników. Zainstaluj grę ponownie.</translation>
    </message>
    <message>
        <source>Something went wrong, and Links Solitaire has to close.</source>
        <translation>Coś poszło nie tak i trzeba zamknąć Links Solitaire.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>Szczegóły są w pliku {path}.</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>“{name}” could not be opened.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Nie udało się otworzyć pliku „{name}”.</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Nie udało się zapisać pliku „{name}”.</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Zapisano jako „{name}”.</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Otwórz grę</translation>
    </message>
    <message>
        <source>deal-{number}</source>
        <extracomment>A file's name. {number}: a number.</extracomment>
        <translation>rozdanie-{number}</translation>
    </message>
    <message>
        <source>game</source>
        <extracomment>A file's name.</extracomment>
        <translation>gra</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Zapisz grę</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>Skopiowano grę.</translation>
    </message>
    <message>
        <source>The deal number is copied.</source>
        <translation>Skopiowano numer rozdania.</translation>
    </message>
    <message>
        <source>What you pasted could not be opened.</source>
        <translation>Nie udało się otworzyć wklejonego tekstu.</translation>
    </message>
    <message>
        <source>You had played on since then, so this is an undo. Redo goes forward.</source>
        <translation>Od tamtej pory wykonano kolejne ruchy, więc liczy się to jako cofnięcie. „Ponów” je przywraca.</translation>
    </message>
    <message>
        <source>Links games (*.links)</source>
        <translation>Gry Links (*.links)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Replace “{name}”?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Zastąpić plik „{name}”?</translation>
    </message>
    <message>
        <source>There is already a file of that name in this folder.</source>
        <translation>W tym folderze jest już plik o tej nazwie.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Ready to play</source>
        <translation>Można grać</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>Na dziś</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Została %n karta</numerusform>
            <numerusform>Zostały %n karty</numerusform>
            <numerusform>Zostało %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Brak ruchów</translation>
    </message>
    <message>
        <source>Today’s Deal</source>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>Today: {stars}</source>
        <extracomment>{stars}: a number of stars, or a row of them.</extracomment>
        <translation>Dziś: {stars}</translation>
    </message>
    <message>
        <source>Today’s deal of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}: dzisiejsze rozdanie</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Pyramid</source>
        <translation>Piramida</translation>
    </message>
    <message>
        <source>King Tut</source>
        <translation>Tutanchamon</translation>
    </message>
    <message>
        <source>Thirteens</source>
        <translation>Trzynastki</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Best</source>
        <extracomment>A move's grade. They go Best, Good, Inaccuracy, Mistake, Blunder, as in chess.</extracomment>
        <translation>Najlepszy</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Dobry</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Niedokładność</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gruby błąd</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>Ruch {move} zmniejsza twoje szanse z {best} do {chance}.</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}, and loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>Ruch {move} zmniejsza twoje szanse z {best} do {chance}, a przy tej talii przegrywa.</translation>
    </message>
    <message>
        <source>{move} keeps your chance at {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>Ruch {move} utrzymuje twoje szanse na poziomie {chance}.</translation>
    </message>
    <message>
        <source>{move} gives {chance}, close to the best, {best}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage. {best}: the best figure, such as 62%.</extracomment>
        <translation>Ruch {move} daje {chance}, prawie tyle co najlepszy: {best}.</translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} prowadzi do przegranej.</translation>
    </message>
    <message>
        <source>{move} keeps the game winnable.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Po ruchu {move} nadal można wygrać.</translation>
    </message>
    <message>
        <source>{move} leaves every card a partner.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Po ruchu {move} każda karta ma partnera.</translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n gruby błąd</numerusform>
            <numerusform>%n grube błędy</numerusform>
            <numerusform>%n grubych błędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n błąd</numerusform>
            <numerusform>%n błędy</numerusform>
            <numerusform>%n błędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n niedokładność</numerusform>
            <numerusform>%n niedokładności</numerusform>
            <numerusform>%n niedokładności</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>With this rule and those above, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>Z tą zasadą i poprzednimi symulowany gracz wygrywa {rate}% losowych rozdań.</translation>
    </message>
    <message>
        <source>Kings need no partner</source>
        <translation>Król nie potrzebuje partnera</translation>
    </message>
    <message>
        <source>A king is worth 13. When it is free, one click removes it.</source>
        <translation>Król jest wart 13. Gdy jest wolny, zdejmiesz go jednym kliknięciem.</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>Łącz w pary wolne karty o sumie 13</translation>
    </message>
    <message>
        <source>The last card of each pile is free. Click one and then its partner, or drag one onto the other. Suits do not matter, and nothing moves between piles.</source>
        <translation>Ostatnia karta każdej kolumny jest wolna. Kliknij kartę, a potem jej partnera, lub przeciągnij jedną na drugą. Kolory nie mają znaczenia, a kart nie przenosi się między kolumnami.</translation>
    </message>
    <message>
        <source>One pass through the stock</source>
        <translation>Jedno przejście talii</translation>
    </message>
    <message>
        <source>Click the stock to turn a card onto the waste. The top card of the waste is free, and can pair with a pile card only. You win when all 52 cards are gone.</source>
        <translation>Kliknij talię, aby wyłożyć kartę na stos odrzuconych. Jego wierzchnia karta jest wolna i łączy się tylko z kartą z kolumny. Wygrywasz, gdy zejdą wszystkie 52 karty.</translation>
    </message>
    <message>
        <source>Watch the count</source>
        <translation>Patrz na licznik</translation>
    </message>
    <message>
        <source>Pick a pile’s free card</source>
        <translation>Wybierz wolną kartę kolumny</translation>
    </message>
    <message>
        <source>Pick the waste’s free card</source>
        <translation>Wybierz wolną kartę z odrzuconych</translation>
    </message>
    <message>
        <source>D or Space</source>
        <translation>D lub spacja</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Dobierz</translation>
    </message>
    <message>
        <source>Read out the pile under the cursor</source>
        <translation>Odczytaj kolumnę pod kursorem</translation>
    </message>
    <message>
        <source>Read out the count</source>
        <translation>Odczytaj licznik</translation>
    </message>
    <message>
        <source>Read out what the stock holds</source>
        <translation>Odczytaj zawartość talii</translation>
    </message>
    <message>
        <source>Seven piles and one pass. A game of skill, with odds and a coach.</source>
        <translation>Siedem kolumn i jedno przejście. Gra dla głowy, z oceną szans i trenerem.</translation>
    </message>
    <message>
        <source>You win when the pyramid is gone.</source>
        <translation>Wygrywasz, gdy zniknie piramida.</translation>
    </message>
    <message>
        <source>A card of the pyramid is free once both cards that lie on it are gone. Click one and then its partner, or drag one onto the other.</source>
        <translation>Karta piramidy jest wolna, gdy zejdą obie leżące na niej karty. Kliknij kartę, a potem jej partnera, lub przeciągnij jedną na drugą.</translation>
    </message>
    <message>
        <source>Look at what a card covers</source>
        <translation>Patrz, co przykrywa karta</translation>
    </message>
    <message>
        <source>A card can never pair with one under it, so this 4 needs another 9. Before you use a partner up, see whether some card needs it more.</source>
        <translation>Karta nigdy nie łączy się z tą, która leży pod nią, więc ta czwórka potrzebuje innej dziewiątki. Zanim zużyjesz partnera, sprawdź, czy inna karta nie potrzebuje go bardziej.</translation>
    </message>
    <message>
        <source>Pick the free card that has this digit on its badge</source>
        <translation>Wybierz wolną kartę oznaczoną tą cyfrą</translation>
    </message>
    <message>
        <source>Draw, or redeal</source>
        <translation>Dobierz lub odwróć odrzucone</translation>
    </message>
    <message>
        <source>Read out the card under the cursor, and what it lies on</source>
        <translation>Odczytaj kartę pod kursorem i to, na czym leży</translation>
    </message>
    <message>
        <source>Read out the whole pyramid</source>
        <translation>Odczytaj całą piramidę</translation>
    </message>
    <message>
        <source>Read out the cards seen, and the passes</source>
        <translation>Odczytaj widziane karty i przejścia</translation>
    </message>
    <message>
        <source>Here no other card lies on the 9, so it can leave with the 4.</source>
        <translation>Tu na dziewiątce nie leży żadna inna karta, więc może ona zejść z czwórką.</translation>
    </message>
    <message>
        <source>Pair that card with one that it covers</source>
        <translation>Połącz tę kartę z tą, którą przykrywa</translation>
    </message>
    <message>
        <source>The digit again</source>
        <translation>Ta sama cyfra ponownie</translation>
    </message>
    <message>
        <source>Pick the stock’s card</source>
        <translation>Wybierz kartę z talii</translation>
    </message>
    <message>
        <source>The top cards of the stock and the waste are both free, and can pair with each other. Draw moves a card to the waste.</source>
        <translation>Wierzchnie karty talii i stosu odrzuconych są wolne i mogą łączyć się ze sobą. „Dobierz” przenosi kartę na stos odrzuconych.</translation>
    </message>
    <message>
        <source>Three cards at a time</source>
        <translation>Po trzy karty</translation>
    </message>
    <message>
        <source>Each draw turns three cards, and only the top one is free. You may redeal as often as you like. Taking a card from the waste changes which ones the next pass brings to the top.</source>
        <translation>Dobierasz po trzy karty i tylko wierzchnia jest wolna. Odrzucone możesz odwracać, ile razy chcesz. Zabranie z nich karty zmienia to, które karty trafią na wierzch w następnym przejściu.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Punktacja</translation>
    </message>
    <message>
        <source>Each pair or king scores 5. From the bottom up, a cleared row adds 25, 50, 75, 100, 150, 250 and 500.</source>
        <translation>Każda para i każdy król to 5 punktów. Zdjęte rzędy, licząc od dołu, dodają 25, 50, 75, 100, 150, 250 i 500.</translation>
    </message>
    <message>
        <source>Take pairs as they come</source>
        <translation>Zdejmuj pary od razu</translation>
    </message>
    <message>
        <source>Remove free kings, and take any pair with a pyramid card. Otherwise draw.</source>
        <translation>Zdejmuj wolne króle i każdą parę z kartą piramidy. Gdy ich nie ma, dobieraj.</translation>
    </message>
    <message>
        <source>That way, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>W ten sposób symulowany gracz wygrywa {rate}% losowych rozdań.</translation>
    </message>
    <message>
        <source>The classic: clear the pyramid in three passes of the stock.</source>
        <translation>Klasyka: rozbierz piramidę w trzech przejściach talii.</translation>
    </message>
    <message>
        <source>A harder pyramid: three cards at a time, as often as you like.</source>
        <translation>Trudniejsza piramida: po trzy karty, ile razy chcesz.</translation>
    </message>
    <message>
        <source>Ten cards and no wrong moves. A quick game against the clock.</source>
        <translation>Dziesięć kart i żadnych złych ruchów. Szybka gra na czas.</translation>
    </message>
    <message>
        <source>All ten cards are free. Click one and then its partner, or drag one onto the other. Suits do not matter.</source>
        <translation>Wszystkie dziesięć kart jest wolnych. Kliknij kartę, a potem jej partnera, lub przeciągnij jedną na drugą. Kolory nie mają znaczenia.</translation>
    </message>
    <message>
        <source>Spaces fill by themselves</source>
        <translation>Miejsca zapełniają się same</translation>
    </message>
    <message>
        <source>The stock refills each space at once. You win when all 52 cards are gone, and are stuck when none of the ten has a partner.</source>
        <translation>Talia od razu zapełnia każde puste miejsce. Wygrywasz, gdy zejdą wszystkie 52 karty. Gra staje, gdy żadna z dziesięciu nie ma partnera.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Ścigaj się z czasem</translation>
    </message>
    <message>
        <source>No choice changes how a deal ends, so you cannot go wrong. Winnable deals always come out: see how fast you can find the pairs.</source>
        <translation>Żaden wybór nie zmienia wyniku rozdania, więc nie można się pomylić. Rozdania na poziomie „Do wygrania” zawsze wychodzą: sprawdź, jak szybko znajdziesz pary.</translation>
    </message>
    <message>
        <source>Pick a card of the upper row, of the lower row</source>
        <translation>Wybierz kartę z górnego rzędu, z dolnego rzędu</translation>
    </message>
    <message>
        <source>Read out the card under the cursor</source>
        <translation>Odczytaj kartę pod kursorem</translation>
    </message>
    <message>
        <source>Read out the size of the stock</source>
        <translation>Odczytaj liczbę kart w talii</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}: jak grać</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>How to Win</source>
        <translation>Jak wygrać</translation>
    </message>
    <message>
        <source>The Six Pairs</source>
        <translation>Sześć par</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>An ace is worth 1, a jack 11, a queen 12 and a king 13.</source>
        <translation>As jest wart 1, walet 11, dama 12, a król 13.</translation>
    </message>
    <message>
        <source>Read out the free cards</source>
        <translation>Odczytaj wolne karty</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Strzałki, Enter</translation>
    </message>
    <message>
        <source>Move the cursor, and pick the card under it</source>
        <translation>Przesuń kursor i wybierz kartę pod nim</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drop the selection, or put away a hint or a review</source>
        <translation>Anuluj wybór albo zamknij poradę lub analizę</translation>
    </message>
    <message>
        <source>L, or right-drag</source>
        <translation>L lub przeciągnięcie prawym przyciskiem</translation>
    </message>
    <message>
        <source>Pencil a link to a partner. Press again for the next, or for none</source>
        <translation>Narysuj ołówkiem połączenie z partnerem. Naciśnij ponownie, aby wybrać następnego lub żadnego</translation>
    </message>
    <message>
        <source>Move the pencil to a covered card</source>
        <translation>Przesuń ołówek na przykrytą kartę</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun: the coach's advice.</extracomment>
        <translation>Porada</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Cofnij, ponów</translation>
    </message>
    <message>
        <source>New deal, restart</source>
        <translation>Nowa gra, od nowa</translation>
    </message>
    <message>
        <source>Daily deal, deal by number</source>
        <translation>Rozdanie dnia, rozdanie według numeru</translation>
    </message>
    <message>
        <source>Home, next stop</source>
        <translation>Start, kolejny etap</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>Mapa Podróży</translation>
    </message>
    <message>
        <source>Train, progress</source>
        <translation>Trening, postępy</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analiza tej gry</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>W lewo, w prawo</translation>
    </message>
    <message>
        <source>Step through a review, or through Show Me</source>
        <translation>Krok po kroku w analizie lub w trybie „Pokaż”</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>In a review, go to a key moment</source>
        <translation>W analizie przejdź do kluczowego momentu</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>The odds favour {move}, but this stock punishes it.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Szanse przemawiają za ruchem {move}, ale przy tej talii on zawodzi.</translation>
    </message>
    <message>
        <source>No move wins: the game was lost at move {number}.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Żaden ruch nie wygrywa: wygrana przepadła w ruchu {number}.</translation>
    </message>
    <message>
        <source>The choice hardly matters here.</source>
        <translation>Wybór nie ma tu większego znaczenia.</translation>
    </message>
    <message>
        <source>Pair {card} with {partner}, not {other}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}. {other}: a card's sign.</extracomment>
        <translation>Połącz kartę {card} z kartą {partner}, a nie {other}.</translation>
    </message>
    <message>
        <source>{partner} needs it more.</source>
        <extracomment>{partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Bardziej potrzebuje jej karta {partner}.</translation>
    </message>
    <message>
        <source>That wins more often than {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ten ruch wygrywa częściej niż {move}.</translation>
    </message>
    <message>
        <source>Avoid {move}: its count is 0, so the stock and the waste need them.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Unikaj ruchu {move}: licznik wskazuje 0, więc te karty są potrzebne dla talii i odrzuconych.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} is needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Unikaj ruchu {move}: karta {card} jest potrzebna dla karty {partner}.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} must go with {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Unikaj ruchu {move}: karta {card} musi zejść z kartą {partner}.</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Trener nie zdołał tego obliczyć.</translation>
    </message>
    <message>
        <source>As the cards fell, {move} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>W tym układzie kart wygrywa ruch {move}.</translation>
    </message>
    <message>
        <source>This deal cannot be won, whatever you play.</source>
        <translation>Tego rozdania nie da się wygrać, cokolwiek zagrasz.</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, by {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Wygrana przepadła w ruchu {number}: {move}.</translation>
    </message>
    <message>
        <source>The game was lost at move {number} by bad luck: {move} was sound.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Wygrana przepadła w ruchu {number} przez pecha: ruch {move} był rozsądny.</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, when you drew.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Wygrana przepadła w ruchu {number}, przy dobraniu karty.</translation>
    </message>
    <message>
        <source>{move} broke the count, and lost the game at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>Wygrana przepadła w ruchu {number}: zagrano {move} wbrew licznikowi.</translation>
    </message>
    <message>
        <source>Now {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Teraz {lock}.</translation>
    </message>
    <message>
        <source>{move} loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} przegrywa przy tej talii.</translation>
    </message>
    <message>
        <source>{move} broke the count: the stock or the waste needed both cards.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} wykonano wbrew licznikowi: obie karty były potrzebne dla talii lub odrzuconych.</translation>
    </message>
    <message>
        <source>After {move}, {lock}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Skutek ruchu {move}: {lock}.</translation>
    </message>
    <message>
        <source>{move} used up {card}, which was needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Ruch {move} zużył kartę {card}, potrzebną dla karty {partner}.</translation>
    </message>
    <message>
        <source>The draw buried {card}, and gave up {run}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Dobrana karta przykryła kartę {card} i przepadło zagranie {run}.</translation>
    </message>
    <message>
        <source>{move} changed the cards that later passes turn up.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} zmienił karty, które odsłonią kolejne przejścia.</translation>
    </message>
    <message>
        <source>{move} loses with this stock, and {better} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {better}: a move, as {move}.</extracomment>
        <translation>Przy tej talii ruch {move} przegrywa, a ruch {better} wygrywa.</translation>
    </message>
    <message>
        <source>Avoid {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Unikaj ruchu {move}.</translation>
    </message>
    <message>
        <source>{move} was sound, but it loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} był rozsądny, ale przy tej talii przegrywa.</translation>
    </message>
    <message>
        <source>Pair {first} with {second}.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>Połącz {first} i {second}.</translation>
    </message>
    <message>
        <source>Remove {king}.</source>
        <extracomment>{king}: a king's sign.</extracomment>
        <translation>Zdejmij {king}.</translation>
    </message>
    <message>
        <source>Draw until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Dobieraj, aż da się zagrać {move}.</translation>
    </message>
    <message>
        <source>Redeal, and go on until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Odwróć odrzucone i dobieraj, aż da się zagrać {move}.</translation>
    </message>
    <message>
        <source>Redeal.</source>
        <translation>Odwróć odrzucone.</translation>
    </message>
    <message>
        <source>Draw.</source>
        <translation>Dobierz.</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Dokładność</translation>
    </message>
    <message>
        <source>Won with the coach’s help, or from the moves of a file.</source>
        <translation>Wygrana z pomocą trenera lub dzięki ruchom z pliku.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n gwiazdka</numerusform>
            <numerusform>%n gwiazdki</numerusform>
            <numerusform>%n gwiazdek</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bez wyjścia</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własne</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>The deals that you play will be listed here.</source>
        <translation>Tu pojawią się rozdania, które rozegrasz.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Próba</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Wznów</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Powtórz</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analiza</translation>
    </message>
    <message numerus="yes">
        <source>Attempt {number}: {result}, %n move(s)</source>
        <extracomment>{number}: a number. {result}: such as Won or Lost.</extracomment>
        <translation>
            <numerusform>Próba {number}: {result}, %n ruch</numerusform>
            <numerusform>Próba {number}: {result}, %n ruchy</numerusform>
            <numerusform>Próba {number}: {result}, %n ruchów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePresenter</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pytanie</numerusform>
            <numerusform>%n pytania</numerusform>
            <numerusform>%n pytań</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>Trening</translation>
    </message>
    <message numerus="yes">
        <source>{questions}, %n from your own games</source>
        <extracomment>{questions}: a text such as “8 questions”.</extracomment>
        <translation>
            <numerusform>{questions}, w tym %n z twoich gier</numerusform>
            <numerusform>{questions}, w tym %n z twoich gier</numerusform>
            <numerusform>{questions}, w tym %n z twoich gier</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {questions} answered</source>
        <extracomment>{done}: a number. {questions}: a text such as “8 questions”.</extracomment>
        <translation>{questions}, odpowiedzi: {done}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Na dziś gotowe</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>Trenuj dalej</translation>
    </message>
    <message>
        <source>Train today: {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Dzisiejszy trening: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <extracomment>{won}: a number.</extracomment>
        <translation>
            <numerusform>{won} z %n trofeum</numerusform>
            <numerusform>{won} z %n trofeów</numerusform>
            <numerusform>{won} z %n trofeów</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Your way so far</source>
        <translation>Twoja dotychczasowa droga</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>One pass</source>
        <translation>1 przejście</translation>
    </message>
    <message>
        <source>The waste is never turned over.</source>
        <translation>Stosu odrzuconych nie odwraca się wcale.</translation>
    </message>
    <message>
        <source>Two passes</source>
        <translation>2 przejścia</translation>
    </message>
    <message>
        <source>You may turn the waste over once.</source>
        <translation>Stos odrzuconych możesz odwrócić raz.</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>3 przejścia</translation>
    </message>
    <message>
        <source>You may turn the waste over twice, as is standard.</source>
        <translation>Stos odrzuconych możesz odwrócić dwa razy, jak zwykle.</translation>
    </message>
    <message>
        <source>Endless passes</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>You may turn the waste over as often as you like.</source>
        <translation>Stos odrzuconych możesz odwracać, ile razy chcesz.</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>Wszystkie 52 karty</translation>
    </message>
    <message>
        <source>To win, clear the stock and the waste as well as the pyramid.</source>
        <translation>Aby wygrać, zdejmij nie tylko piramidę, ale też talię i odrzucone.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Zakładka</translation>
    </message>
    <message>
        <source>A free card may also pair with a card that it alone covers.</source>
        <translation>Wolna karta może też połączyć się z kartą, którą tylko ona przykrywa.</translation>
    </message>
    <message>
        <source>Open stock</source>
        <translation>Odkryta talia</translation>
    </message>
    <message>
        <source>The stock lies face up, in its order. With nothing hidden, there is no luck.</source>
        <translation>Talia leży odkryta, po kolei. Nic nie jest ukryte, więc szczęście nie gra roli.</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House Rules of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}: własne zasady</translation>
    </message>
    <message>
        <source>Each set of rules has its own statistics. Daily deals, the Journey and Train keep the standard rules.</source>
        <translation>Każdy zestaw zasad ma osobne statystyki. Rozdania dnia, Podróż i Trening zachowują zasady standardowe.</translation>
    </message>
    <message>
        <source>New Deal picks one of those, unless you choose Any deal.</source>
        <translation>„Nowa gra” wybiera jedno z nich, chyba że ustawisz poziom „Dowolne”.</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Standard Rules</source>
        <translation>Zasady standardowe</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffle(s) in 100 can be won.</source>
        <translation>
            <numerusform>Da się wygrać %n rozdanie na 100.</numerusform>
            <numerusform>Da się wygrać %n rozdania na 100.</numerusform>
            <numerusform>Da się wygrać %n rozdań na 100.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>English</source>
        <extracomment>The name that NSIS gives your language, such as German or SimpChinese. If it has none, keep English.</extracomment>
        <translation>Polish</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>Continue Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Kontynuuj etap {number}</translation>
    </message>
    <message>
        <source>Play Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Zagraj etap {number}</translation>
    </message>
    <message>
        <source>Play the Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Zacznij lekcję</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Etap {number}</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Kolejny etap</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Następna lekcja</translation>
    </message>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {stars}: a number of stars, or a row of them.</extracomment>
        <translation>
            <numerusform>{stars} z %n gwiazdki</numerusform>
            <numerusform>{stars} z %n gwiazdek</numerusform>
            <numerusform>{stars} z %n gwiazdek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {won}: a number.</extracomment>
        <translation>
            <numerusform>wygrano {won} z %n etapu</numerusform>
            <numerusform>wygrano {won} z %n etapów</numerusform>
            <numerusform>wygrano {won} z %n etapów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTile</name>
    <message>
        <source>The Journey</source>
        <translation>Podróż</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Rozdział {number}</translation>
    </message>
    <message>
        <source>You have won every stop</source>
        <translation>Wszystkie etapy wygrane</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>Mapa</translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s) to go</source>
        <translation>
            <numerusform>Został %n etap</numerusform>
            <numerusform>Zostały %n etapy</numerusform>
            <numerusform>Zostało %n etapów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Polski</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Something went wrong in Links Solitaire.</source>
        <translation>W Links Solitaire coś poszło nie tak.</translation>
    </message>
    <message>
        <source>Your moves are kept. The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>Twoje ruchy są zapisane. Szczegóły są w pliku {path}.</translation>
    </message>
    <message>
        <source>Links Solitaire has been updated.</source>
        <translation>Zaktualizowano Links Solitaire.</translation>
    </message>
    <message>
        <source>Restart it to use the new version. Your game is kept.</source>
        <translation>Uruchom grę ponownie, aby użyć nowej wersji. Twoja gra jest zapisana.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Uruchom ponownie</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Później</translation>
    </message>
    <message>
        <source>This one opens as soon as you have.</source>
        <extracomment>As soon as you have closed the older window.</extracomment>
        <translation>Gdy to zrobisz, ta wersja otworzy się sama.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The bright card at the end of each pile is free. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Jasna karta na końcu każdej kolumny jest wolna. Dwie wolne karty o sumie 13 schodzą razem: kliknij szóstkę, a potem siódemkę.</translation>
    </message>
    <message>
        <source>A king is worth 13 alone. One click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Król sam jest wart 13. Zdejmiesz go jednym kliknięciem.</translation>
    </message>
    <message>
        <source>The face-down cards are the stock, and you go through it only once. Click it to turn a card onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zakryte karty to talia. Przechodzisz ją tylko raz. Kliknij ją, aby wyłożyć kartę na stos odrzuconych.</translation>
    </message>
    <message>
        <source>The top card of the waste is free too. Drag the 8 onto the 5.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wierzchnia karta odrzuconych też jest wolna. Przeciągnij ósemkę na piątkę.</translation>
    </message>
    <message>
        <source>Now the idea that wins games. The count, below, is how many pairs the piles can spare. For 4 + 9 it is 0: the stock needs both. So draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Teraz klucz do wygranej. Licznik na dole pokazuje, ile par można złożyć między kolumnami. Dla 4 + 9 to 0: obie karty będą potrzebne do par z kartami z talii. Dobierz kartę.</translation>
    </message>
    <message>
        <source>A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dobrana karta łączy się tylko z kartą z kolumny. Ta dziewiątka potrzebuje zachowanej czwórki.</translation>
    </message>
    <message>
        <source>And this 4 needs the 9 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>A ta czwórka potrzebuje zachowanej dziewiątki.</translation>
    </message>
    <message>
        <source>The count shows 1 for A + Q, so this pair is yours to make inside the piles. An ace is 1 and a queen is 12.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Licznik wskazuje 1 dla A + D, więc tę parę możesz złożyć między kolumnami. As to 1, a dama 12.</translation>
    </message>
    <message>
        <source>Which partner you take often decides the game. Nothing pairs yet, so draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wybór partnera często rozstrzyga grę. Na razie nie ma par, więc dobierz.</translation>
    </message>
    <message>
        <source>This 8 can take either 5. One covers nothing, and the other covers two cards. Take the 5 from the taller pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ta ósemka może wziąć dowolną piątkę. Jedna nie przykrywa nic, a druga dwie karty. Weź piątkę z wyższej kolumny.</translation>
    </message>
    <message>
        <source>The lone 5 is in nobody’s way, so it can wait. Draw again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Samotna piątka nikomu nie przeszkadza, więc może poczekać. Dobierz znowu.</translation>
    </message>
    <message>
        <source>Your turn. Two queens are free for this ace. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Dla tego asa są wolne dwie damy. Która powinna zejść?</translation>
    </message>
    <message>
        <source>Yes: that freed the 4, just what the 9 was waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: to uwolniło czwórkę, na którą czekała dziewiątka.</translation>
    </message>
    <message>
        <source>Tall piles first, lone cards last.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Najpierw wysokie kolumny, na końcu samotne karty.</translation>
    </message>
    <message>
        <source>Always ask what the waste will need next.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zawsze sprawdzaj, czego za chwilę będzie potrzebować stos odrzuconych.</translation>
    </message>
    <message>
        <source>Your turn. This 5 needs the buried 8. A pair that digs toward it is worth making now, and any other can wait.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Ta piątka potrzebuje zakopanej ósemki. Parę, która do niej przybliża, warto złożyć teraz, a każda inna może poczekać.</translation>
    </message>
    <message>
        <source>The commonest dead end is two cards that each lie on what the other needs. First, pair the 6 and the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Najczęstszy ślepy zaułek to dwie karty, z których każda leży na tym, czego potrzebuje druga. Najpierw połącz szóstkę i siódemkę.</translation>
    </message>
    <message>
        <source>Your turn. This queen can take either ace. The other ace must wait for the Q♥, under the 6♦. Which ace cannot wait?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Ta dama może wziąć dowolnego asa. Drugi as musi poczekać na D♥, leżącą pod 6♦. Który as nie może czekać?</translation>
    </message>
    <message>
        <source>Your turn. Three pairs are free. Play the one that leaves no cards blocking each other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Trzy pary są wolne. Zdejmij tę, po której żadne karty nie blokują się nawzajem.</translation>
    </message>
    <message>
        <source>Before each pair, look at the cards that will stay.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Przed każdą parą spójrz na karty, które zostaną.</translation>
    </message>
    <message>
        <source>That was four rules in one small game.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>To były cztery zasady w jednej małej grze.</translation>
    </message>
    <message>
        <source>A card can never pair with one in its own pile. That can matter more than height. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Karta nigdy nie łączy się z kartą z własnej kolumny. To bywa ważniejsze niż wysokość. Dobierz.</translation>
    </message>
    <message>
        <source>The 3♠ lies on the only other 10, so the 10 in the waste is its last chance. Pair them, though its pile is shorter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>3♠ leży na jedynej pozostałej dziesiątce, więc dziesiątka z odrzuconych to jej ostatnia szansa. Połącz je, choć ta kolumna jest niższa.</translation>
    </message>
    <message>
        <source>Your turn. This 7 can take either 6. Find the other 7 before you choose.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Ta siódemka może wziąć dowolną szóstkę. Zanim wybierzesz, znajdź drugą siódemkę.</translation>
    </message>
    <message>
        <source>Yes: that 6 lay on the only other 7. Now this 7 takes the other 6.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: ta szóstka leżała na jedynej pozostałej siódemce. Teraz ta siódemka bierze drugą szóstkę.</translation>
    </message>
    <message>
        <source>Every card in the waste must leave too, and each draw buries it deeper. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wszystkie odrzucone karty też muszą zejść, a każde dobranie zakopuje je głębiej. Dobierz.</translation>
    </message>
    <message>
        <source>This 9 needs the 4, which lies under a jack. Nothing can move that jack yet, so remember the 9 and draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ta dziewiątka potrzebuje czwórki, która leży pod waletem. Waleta nie da się jeszcze ruszyć, więc zapamiętaj dziewiątkę i dobierz.</translation>
    </message>
    <message>
        <source>Your turn. This 2 can take either jack. Think of the card that waits under the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Ta dwójka może wziąć dowolnego waleta. Pomyśl o karcie, która czeka pod dwójką.</translation>
    </message>
    <message>
        <source>Yes: you dug out the 4 just as the 9 came back. Pair them.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: czwórka odkopana akurat wtedy, gdy wróciła dziewiątka. Połącz je.</translation>
    </message>
    <message>
        <source>The waste is empty again, so a draw buries nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Stos odrzuconych znów jest pusty, więc dobranie niczego nie zakopie.</translation>
    </message>
    <message>
        <source>The 5 finds its 8 free, thanks to your digging.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Odkopywanie się opłaciło: na piątkę czeka wolna ósemka.</translation>
    </message>
    <message>
        <source>The count allows this 4 and 9, but a 9 in the stock may need that 4. A draw never covers a pile card, so the pair can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Licznik pozwala zdjąć tę czwórkę z dziewiątką, ale czwórka może się przydać dziewiątce z talii. Dobranie nigdy nie przykrywa kart w kolumnach, więc para może poczekać. Dobierz.</translation>
    </message>
    <message>
        <source>Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you kept free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: ta para nie przybliżyłaby cię do ósemki. A oto dziewiątka z talii do pary z zachowaną czwórką.</translation>
    </message>
    <message>
        <source>That frees the 8 for the 5 in the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>To uwalnia ósemkę dla piątki z odrzuconych.</translation>
    </message>
    <message>
        <source>The 9 that waited takes the other 4. Waiting cost you nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dziewiątka, która czekała, bierze drugą czwórkę. Czekanie nic cię nie kosztowało.</translation>
    </message>
    <message>
        <source>The 7♦ lies on the 5♦, and the 8♣ lies on the last 6. Give the 5♣ the 8♣ now, or each will wait for the other for ever.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>7♦ leży na 5♦, a 8♣ na ostatniej szóstce. Połącz teraz 5♣ i 8♣, bo inaczej tamte będą czekać na siebie bez końca.</translation>
    </message>
    <message>
        <source>Yes. The 7 and the 6 are free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak. Siódemka i szóstka są wolne.</translation>
    </message>
    <message>
        <source>Yes. That freed the queen for the last ace.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak. To uwolniło damę dla ostatniego asa.</translation>
    </message>
    <message>
        <source>Your turn. The free 9 can take either 4. Which must go first?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Wolna dziewiątka może wziąć dowolną czwórkę. Która musi zejść pierwsza?</translation>
    </message>
    <message>
        <source>Yes: that 4 lay on the 2 that the jack needs. Now pair the 2 and the jack.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: ta czwórka leżała na dwójce, której potrzebuje walet. Teraz połącz dwójkę i waleta.</translation>
    </message>
    <message>
        <source>A real game never says which rule it needs. Your turn: this 5 can take either 8.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prawdziwa gra nie podpowiada, której zasady użyć. Twoja kolej: ta piątka może wziąć dowolną ósemkę.</translation>
    </message>
    <message>
        <source>Yes: the taller pile. Now the 4 and the 9, which nothing else needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: wyższa kolumna. Teraz czwórka i dziewiątka, których nic innego nie potrzebuje.</translation>
    </message>
    <message>
        <source>The stock holds an ace, so this ace and queen can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>W talii jest as, więc ten as i dama mogą poczekać. Dobierz.</translation>
    </message>
    <message>
        <source>Your turn. The queen can take either ace. Find the other queen first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Dama może wziąć dowolnego asa. Najpierw znajdź drugą damę.</translation>
    </message>
    <message>
        <source>Yes: that ace lay on its last partner. Your turn again: pair, or draw?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: ten as leżał na swoim ostatnim partnerze. Znów twoja kolej: łączyć czy dobrać?</translation>
    </message>
    <message>
        <source>Yes: the count was 0, as the stock needs them both. Here is its 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: licznik wskazywał 0, bo talia potrzebuje obu kart. Oto siódemka z talii.</translation>
    </message>
    <message>
        <source>Keep the count</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Pilnuj licznika</translation>
    </message>
    <message>
        <source>Choose the partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wybierz partnera</translation>
    </message>
    <message>
        <source>Save the last partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zachowaj ostatniego partnera</translation>
    </message>
    <message>
        <source>Dig for the waste</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Odkopuj partnerów</translation>
    </message>
    <message>
        <source>Keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zostawiaj wolne karty</translation>
    </message>
    <message>
        <source>See the lock coming</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Przewiduj blokadę</translation>
    </message>
    <message>
        <source>All together</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wszystko razem</translation>
    </message>
    <message>
        <source>Look at the waste first</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Najpierw spójrz na odrzucone</translation>
    </message>
    <message>
        <source>Look under the cards</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zaglądaj pod karty</translation>
    </message>
    <message>
        <source>Save it for the stock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zachowaj dla talii</translation>
    </message>
    <message>
        <source>See who needs it most</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Kto potrzebuje bardziej</translation>
    </message>
    <message>
        <source>Dig, and keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Odkopuj i zostawiaj wolne karty</translation>
    </message>
    <message>
        <source>Pair two pile cards only when their count is above 0. Look at the waste first: its card needs no count.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Łącz dwie karty z kolumn tylko wtedy, gdy ich licznik jest powyżej 0. Najpierw spójrz na stos odrzuconych: jego karty licznik nie dotyczy.</translation>
    </message>
    <message>
        <source>With nothing else to go by, take the pair with the most cards under it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Gdy brak innych wskazówek, bierz parę, pod którą leży najwięcej kart.</translation>
    </message>
    <message>
        <source>Never leave a card with no partner outside its own pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Nigdy nie zostawiaj karty bez partnera poza jej kolumną.</translation>
    </message>
    <message>
        <source>Never leave two cards that each cover every partner of the other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Nigdy nie zostawiaj dwóch kart, z których każda leży na wszystkich partnerach drugiej.</translation>
    </message>
    <message>
        <source>Free the card that another is waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Uwolnij kartę, na którą czeka inna.</translation>
    </message>
    <message>
        <source>Keep a card that the stock needs, if no other of its rank is in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zachowaj kartę potrzebną talii, jeśli nie masz w zasięgu innej o tej wartości.</translation>
    </message>
    <message>
        <source>Give a card to the partner that has no other in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Oddaj kartę temu partnerowi, który nie ma w zasięgu innej.</translation>
    </message>
    <message>
        <source>Dig toward a partner for the next card in the waste. Between piles of the same height, take from the one that holds it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dokopuj się do partnera dla następnej karty z odrzuconych. Z kolumn tej samej wysokości wybierz tę, w której on leży.</translation>
    </message>
    <message>
        <source>Leave two pile cards free while the stock holds a partner for either, unless pairing them digs for the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Nie łącz dwóch wolnych kart z kolumn, póki w talii jest partner dla którejś z nich, chyba że odkopiesz tak partnera dla odrzuconej karty.</translation>
    </message>
    <message>
        <source>Check the count, then the partners that stay behind, and only then take the tallest pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sprawdź licznik, potem partnerów, którzy zostaną, i dopiero wtedy weź parę z najwyższych kolumn.</translation>
    </message>
    <message>
        <source>Pair the waste’s card while you can: it may soon be buried.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Połącz kartę z odrzuconych, póki możesz: zaraz może zostać zakopana.</translation>
    </message>
    <message>
        <source>They do add up to 13. But this deal’s stock has a 4 and a 9, which need these two as partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Owszem, dają 13. Ale w talii tego rozdania są czwórka i dziewiątka, które potrzebują tych dwóch kart.</translation>
    </message>
    <message>
        <source>Their count is 0: the stock needs them both.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ich licznik wskazuje 0: talia potrzebuje obu.</translation>
    </message>
    <message>
        <source>That would leave {card} on its last partner, and neither could ever go.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Karta {card} zostałaby wtedy na swoim ostatnim partnerze i żadna z nich już by nie zeszła.</translation>
    </message>
    <message>
        <source>Then {cards} would each lie on what the other needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Wtedy każda z kart {cards} leżałaby na tym, czego potrzebuje druga.</translation>
    </message>
    <message>
        <source>The stock’s 9 would then have to wait for the 4♦, which is under two cards.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dziewiątka z talii musiałaby wtedy czekać na 4♦, która leży pod dwiema kartami.</translation>
    </message>
    <message>
        <source>The 5♣ covers nothing. The 5♥ would stay, and shut two cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>5♣ niczego nie przykrywa. 5♥ zostałaby i zablokowała dwie karty.</translation>
    </message>
    <message>
        <source>The Q♥ covers nothing. The Q♦ would stay on the 4, which the 9 needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>D♥ niczego nie przykrywa. D♦ zostałaby na czwórce, której potrzebuje dziewiątka.</translation>
    </message>
    <message>
        <source>The J♣ would stay on the 4, and the next draw could bury the 9 for good.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>W♣ zostałby na czwórce, a następne dobranie mogłoby zakopać dziewiątkę na dobre.</translation>
    </message>
    <message>
        <source>A draw could bury the 2 and the 9 for good, and both can leave now.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dobranie mogłoby zakopać dwójkę i dziewiątkę na dobre, a obie mogą zejść teraz.</translation>
    </message>
    <message>
        <source>One jack would have to wait for the 2♣, lying on what must free it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Jeden walet musiałby czekać na 2♣, leżąc na karcie, która ma ją uwolnić.</translation>
    </message>
    <message>
        <source>The 8♦ covers nothing, and the 8♠ shuts three cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>8♦ niczego nie przykrywa, a 8♠ blokuje trzy karty.</translation>
    </message>
    <message>
        <source>The 9♥ would stay on the 5, with no 4 that it could reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9♥ zostałaby na piątce, bez żadnej czwórki w zasięgu.</translation>
    </message>
    <message>
        <source>Clear the pyramid</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Rozbierz piramidę</translation>
    </message>
    <message>
        <source>Take the best pair</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Weź najlepszą parę</translation>
    </message>
    <message>
        <source>Count the partners</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Policz partnerów</translation>
    </message>
    <message>
        <source>Go round again</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Jeszcze jedno przejście</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. Each card that you take from the waste changes what the next pass turns up.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zejść musi tylko piramida. Każda karta wzięta z odrzuconych zmienia to, co odsłoni następne przejście.</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. You may go through the stock three times.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zejść musi tylko piramida. Talię możesz przejść trzy razy.</translation>
    </message>
    <message>
        <source>Never take a card that a pyramid card needs as its last partner. Cards that cover each other cannot pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Nigdy nie bierz karty, która jest ostatnim partnerem karty z piramidy. Karty leżące jedna na drugiej nie mogą się połączyć.</translation>
    </message>
    <message>
        <source>A pair of two pyramid cards is best, then the card that covers the most others. If nothing else pairs, pair the stock with the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Najlepsza jest para dwóch kart piramidy, potem karta, która przykrywa najwięcej innych. Gdy nie ma innych par, połącz wierzchnie karty talii i stosu odrzuconych.</translation>
    </message>
    <message>
        <source>Two cards of one rank need two partners that neither lies on. Count those before you take one.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dwie karty tej samej wartości potrzebują dwóch partnerów, na których żadna z nich nie leży. Policz ich, zanim któregoś weźmiesz.</translation>
    </message>
    <message>
        <source>Take a safe pair when it comes: it may not come again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Zdejmuj bezpieczną parę od razu: okazja może się nie powtórzyć.</translation>
    </message>
    <message>
        <source>Another pair takes two cards from the pyramid at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Inna para zdejmuje z piramidy dwie karty naraz.</translation>
    </message>
    <message>
        <source>Another pair does more to open up the pyramid.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Inna para lepiej otwiera piramidę.</translation>
    </message>
    <message>
        <source>A card is free when nothing lies on it. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Karta jest wolna, gdy nic na niej nie leży. Dwie wolne karty o sumie 13 schodzą razem: kliknij szóstkę, a potem siódemkę.</translation>
    </message>
    <message>
        <source>The top card of the stock is free too. A jack is 11: pair it with the stock’s 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wierzchnia karta talii też jest wolna. Walet to 11: połącz go z dwójką z talii.</translation>
    </message>
    <message>
        <source>This 8 needs the 5, which is still covered. Press Draw to move the 8 to the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ta ósemka potrzebuje piątki, która jest jeszcze przykryta. Naciśnij „Dobierz”, aby przenieść ósemkę na stos odrzuconych.</translation>
    </message>
    <message>
        <source>Your turn. The stock’s 6 could take the 7♥. Look at the other 7 first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Szóstka z talii mogłaby wziąć 7♥. Najpierw spójrz na drugą siódemkę.</translation>
    </message>
    <message>
        <source>With no other pair, take the stock’s card with the waste’s.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Gdy nie ma innej pary, połącz wierzchnie karty talii i stosu odrzuconych.</translation>
    </message>
    <message>
        <source>The 10♣ lies on five cards, and the 10♦ on only two. Take the 10♣.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>10♣ leży na pięciu kartach, a 10♦ tylko na dwóch. Weź 10♣.</translation>
    </message>
    <message>
        <source>The cards left in the stock do not matter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Karty pozostałe w talii nie mają znaczenia.</translation>
    </message>
    <message>
        <source>The top of the waste is free too, and can even pair with the stock. Take the 10 and the 3.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wierzchnia karta odrzuconych też jest wolna i łączy się nawet z kartą z talii. Weź dziesiątkę i trójkę.</translation>
    </message>
    <message>
        <source>Nothing else pairs, so press Draw. It turns three cards onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Nie ma więcej par, więc naciśnij „Dobierz”. Na stos odrzuconych trafią trzy karty.</translation>
    </message>
    <message>
        <source>Only the top one of the three is free. A jack is 11: pair it with this 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Z tych trzech wolna jest tylko wierzchnia. Walet to 11: połącz go z tą dwójką.</translation>
    </message>
    <message>
        <source>The 9 needs a 4. Draw the next three.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dziewiątka potrzebuje czwórki. Dobierz następne trzy karty.</translation>
    </message>
    <message>
        <source>There is the 4, but under two cards. Press Redeal to turn the waste over. You may do that as often as you like.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Jest czwórka, ale pod dwiema kartami. Naciśnij „Odwróć”, aby odwrócić odrzucone. Możesz to robić, ile razy chcesz.</translation>
    </message>
    <message>
        <source>The cards come in the same order, but with the 2 gone they fall into new threes. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Karty idą w tej samej kolejności, ale bez dwójki dzielą się po trzy inaczej. Dobierz.</translation>
    </message>
    <message>
        <source>This time the 4 is on top. Pair it with the 9.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tym razem czwórka jest na wierzchu. Połącz ją z dziewiątką.</translation>
    </message>
    <message>
        <source>The 9♣ can take either 4. But the 4♠ lies on the only other 9, and can never pair with it. The 9♣ is its last chance.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>9♣ może wziąć dowolną czwórkę. Ale 4♠ leży na jedynej pozostałej dziewiątce i nigdy się z nią nie połączy. 9♣ to jej ostatnia szansa.</translation>
    </message>
    <message>
        <source>Yes: the 7♣ lies on the only other 6, so the 6♠ must wait for it. Now take the queen off it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: 7♣ leży na jedynej pozostałej szóstce, więc 6♠ musi na nią poczekać. Teraz zdejmij z niej damę.</translation>
    </message>
    <message>
        <source>Before each pair, check that the cards left behind still have partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Przed każdą parą sprawdź, czy pozostałe karty nadal mają partnerów.</translation>
    </message>
    <message>
        <source>The 5 can take either 8. Choose the one in the pyramid: then two of its cards leave at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Piątka może wziąć dowolną ósemkę. Wybierz tę z piramidy: wtedy zejdą z niej dwie karty naraz.</translation>
    </message>
    <message>
        <source>Your turn. Two aces are free for the queen. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Dla damy są wolne dwa asy. Który powinien zejść?</translation>
    </message>
    <message>
        <source>Yes: two pyramid cards in one move. Now draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak: dwie karty piramidy w jednym ruchu. Teraz dobierz.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ścigaj się z czasem</translation>
    </message>
    <message>
        <source>No move is wrong here. Find the pairs, and race the clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tu żaden ruch nie jest zły. Szukaj par i ścigaj się z czasem.</translation>
    </message>
    <message>
        <source>All ten cards are free. Two that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wszystkie dziesięć kart jest wolnych. Dwie o sumie 13 schodzą razem: kliknij szóstkę, a potem siódemkę.</translation>
    </message>
    <message>
        <source>The stock has filled the spaces by itself. A king is worth 13 alone: one click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Talia sama zapełniła puste miejsca. Król sam jest wart 13: zdejmiesz go jednym kliknięciem.</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and an ace 1. Drag the jack onto the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Walet to 11, dama 12, a as 1. Przeciągnij waleta na dwójkę.</translation>
    </message>
    <message>
        <source>Your turn. Take any pair or king: the order never matters.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Twoja kolej. Weź dowolną parę lub króla: kolejność nie ma znaczenia.</translation>
    </message>
    <message>
        <source>Yes. A real game has all 52 cards, and a clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tak. W prawdziwej grze są wszystkie 52 karty i zegar.</translation>
    </message>
    <message>
        <source>To be quick, look first for the partner of each new card.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Aby grać szybko, szukaj najpierw partnera dla każdej nowej karty.</translation>
    </message>
    <message>
        <source>You win when every card is gone.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Wygrywasz, gdy zejdą wszystkie karty.</translation>
    </message>
    <message>
        <source>That is legal too, but the lesson goes another way.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ten ruch też jest dozwolony, ale trzymajmy się lekcji.</translation>
    </message>
</context>
<context>
    <name>LessonPresenter</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Play a Deal</source>
        <translation>Zagraj rozdanie</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <translation>Lekcja zaliczona</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Nie ten ruch</translation>
    </message>
    <message>
        <source>{theme} · step {number} of {total}</source>
        <extracomment>{theme}: a lesson's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{theme} · krok {number} z {total}</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>A plain shuffle, which may be impossible</source>
        <translation>Zwykłe tasowanie: wygrana może być niemożliwa</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Forgiving: most sensible lines win</source>
        <translation>Wybacza błędy: rozsądna gra zwykle daje wygraną</translation>
    </message>
    <message>
        <source>Following the count usually wins</source>
        <translation>Gra według licznika zwykle wystarcza</translation>
    </message>
    <message>
        <source>The count is not enough: look ahead</source>
        <translation>Licznik nie wystarczy: planuj ruchy</translation>
    </message>
    <message>
        <source>The count almost never wins it, but good play does</source>
        <translation>Sam licznik prawie nigdy nie wystarcza, ale dobra gra daje wygraną</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>Niedzielny gracz</translation>
    </message>
    <message>
        <source>Counting player</source>
        <translation>Rachmistrz</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Uczeń</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
</context>
<context>
    <name>Locks</name>
    <message>
        <source>the piles hold only {partners} for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {partners}: one or more cards' signs. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>dla {cards} zostaje w kolumnach tylko {partners}</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards} in the stock</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>w kolumnach nie ma już partnera dla {cards} z talii</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>w kolumnach nie ma już partnera dla {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lies on its last partner(s), {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>
            <numerusform>{cards} leży na swoim ostatnim partnerze: {partners}</numerusform>
            <numerusform>{cards} leżą na swoich ostatnich partnerach: {partners}</numerusform>
            <numerusform>{cards} leżą na swoich ostatnich partnerach: {partners}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} is in the same pile as its last partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} leży w tej samej kolumnie co ostatni partnerzy: {partners}</translation>
    </message>
    <message>
        <source>every {wanted} that is left lies under some {rank}: {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending. {partners}: one or more cards' signs.</extracomment>
        <translation>każda pozostała karta {wanted} leży pod jakąś kartą {rank}: {partners}</translation>
    </message>
    <message>
        <source>{cards} lie on {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards} leżą na {partners} i mają do podziału tylko {others}</translation>
    </message>
    <message>
        <source>{cards} each lie on what the other needs</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>każda z kart {cards} leży na tym, czego potrzebuje druga</translation>
    </message>
    <message>
        <source>{first} must wait for {rest} to leave, yet lies on {theirs}, which they need</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {first}: the first of two: a card's sign, a move, a number or a rule's name. {rest}: one or more cards' signs. {theirs}: one or more cards' signs.</extracomment>
        <translation>{first} musi czekać na zejście {rest}, a leży na potrzebnych do tego kartach: {theirs}</translation>
    </message>
    <message>
        <source>{cards} lie on every partner that any of them could have</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards} leżą na wszystkich swoich możliwych partnerach</translation>
    </message>
    <message>
        <source>{lock} (an overlap reaches only one row)</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>{lock} (zakładka sięga tylko o jeden rząd)</translation>
    </message>
    <message>
        <source>{cards} lie on or under {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards} leżą na lub pod {partners} i mają do podziału tylko {others}</translation>
    </message>
    <message>
        <source>{cards} lies under its last partner, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} leży pod swoim ostatnim partnerem: {partners}</translation>
    </message>
    <message>
        <source>{cards} lies on or under all its partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} ma wszystkich partnerów nad sobą lub pod sobą: {partners}</translation>
    </message>
</context>
<context>
    <name>MapPresenter</name>
    <message>
        <source>The Journey</source>
        <translation>Podróż</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>The Journey</source>
        <translation>Podróż</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>Mapa Podróży</translation>
    </message>
    <message>
        <source>{prize} is now in use.</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Teraz w użyciu: {prize}.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>A link joins two face-up cards that add up to 13.</source>
        <translation>Połączyć można dwie odkryte karty o sumie 13.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>One-Minute Lesson</source>
        <translation>Minutowa lekcja</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>Od razu graj</translation>
    </message>
    <message>
        <source>Pair the free cards that add up to 13.</source>
        <translation>Łącz w pary wolne karty o sumie 13.</translation>
    </message>
    <message>
        <source>Welcome to Links Solitaire</source>
        <translation>Witaj w Links Solitaire</translation>
    </message>
    <message>
        <source>Welcome to {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Witaj w grze {game}</translation>
    </message>
    <message>
        <source>Your note on {card} is erased.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Usunięto notatkę przy karcie {card}.</translation>
    </message>
    <message>
        <source>Your note: {card} goes with {partner}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Twoja notatka: karta {card} idzie z kartą {partner}.</translation>
    </message>
    <message>
        <source>The pencil is on {card}. L links it.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Ołówek wskazuje kartę {card}. Klawisz L ją łączy.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The moves and their grades</source>
        <translation>Ruchy i ich oceny</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>Pech</translation>
    </message>
    <message>
        <source>lost here</source>
        <translation>tu przegrana</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>turning the waste over</source>
        <extracomment>As “drawing”, for the redeal.</extracomment>
        <translation>„Odwróć”</translation>
    </message>
    <message>
        <source>drawing</source>
        <extracomment>The move of drawing a card, where a sentence has {move}. Choose a form that needs no ending, in quotes if need be.</extracomment>
        <translation>„Dobierz”</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Do wygrania</translation>
    </message>
    <message>
        <source>Any deal</source>
        <extracomment>A level: a plain shuffle, which may be impossible.</extracomment>
        <translation>Dowolne</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The calendar's title. {month}: the month's name as it stands alone. {year}: a number.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Rozdanie dnia, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Rozdanie {number}</translation>
    </message>
    <message>
        <source>Custom deal</source>
        <translation>Własne rozdanie</translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>{value}: a number.</extracomment>
        <translation>{value}%</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Wygrana z pomocą</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Nie do wygrania</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończona</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Dobierz</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>after the king</source>
        <translation>po królu</translation>
    </message>
    <message>
        <source>played</source>
        <translation>zagrany</translation>
    </message>
    <message>
        <source>{move}: {chance}</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move}: {chance}</translation>
    </message>
    <message>
        <source>Try this move</source>
        <translation>Wypróbuj ten ruch</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Won at the first try</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Wygrana w pierwszej próbie</translation>
    </message>
    <message>
        <source>A first try is lost if you get stuck, give up a lost game or ask for the solution.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Pierwsza próba jest przegrana, gdy utkniesz, porzucisz przegraną grę lub poprosisz o rozwiązanie.</translation>
    </message>
    <message>
        <source>in a row with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>z rzędu bez pomocy</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>z rzędu</translation>
    </message>
    <message>
        <source>{streak}, best {best}</source>
        <extracomment>A text in lower case is the caption under a figure. {streak}: a text such as “in a row”. {best}: the best figure, such as 62%.</extracomment>
        <translation>{streak}, rekord {best}</translation>
    </message>
    <message>
        <source>best score with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>rekord punktów bez pomocy</translation>
    </message>
    <message>
        <source>best score</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>rekord punktów</translation>
    </message>
    <message numerus="yes">
        <source>played</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>rozegrana</numerusform>
            <numerusform>rozegrane</numerusform>
            <numerusform>rozegranych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>wygrana</numerusform>
            <numerusform>wygrane</numerusform>
            <numerusform>wygranych</numerusform>
        </translation>
    </message>
    <message>
        <source>best time</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>najlepszy czas</translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>Do oceny potrzeba jeszcze %n gry.</numerusform>
            <numerusform>Do oceny potrzeba jeszcze %n gier.</numerusform>
            <numerusform>Do oceny potrzeba jeszcze %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out your rating…</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Obliczanie twojej oceny…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <extracomment>A text in lower case is the caption under a figure. {date}: a whole date in the locale's long form.</extracomment>
        <translation>
            <numerusform>Ostatnie %n rozdanie; początek wykresu: {date}.</numerusform>
            <numerusform>Ostatnie %n rozdania; początek wykresu: {date}.</numerusform>
            <numerusform>Ostatnie %n rozdań; początek wykresu: {date}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln wygrana bez pomocy</numerusform>
            <numerusform>%Ln wygrane bez pomocy</numerusform>
            <numerusform>%Ln wygranych bez pomocy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln wygrana z pomocą</numerusform>
            <numerusform>%Ln wygrane z pomocą</numerusform>
            <numerusform>%Ln wygranych z pomocą</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln przegrana</numerusform>
            <numerusform>%Ln przegrane</numerusform>
            <numerusform>%Ln przegranych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln bez wyjścia</numerusform>
            <numerusform>%Ln bez wyjścia</numerusform>
            <numerusform>%Ln bez wyjścia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln niedokończona</numerusform>
            <numerusform>%Ln niedokończone</numerusform>
            <numerusform>%Ln niedokończonych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln nie do wygrania</numerusform>
            <numerusform>%Ln nie do wygrania</numerusform>
            <numerusform>%Ln nie do wygrania</numerusform>
        </translation>
    </message>
    <message>
        <source>Each deal counts once, as won if you ever won it.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Każde rozdanie liczy się raz: jako wygrane, jeśli kiedykolwiek udało się je wygrać.</translation>
    </message>
    <message>
        <source>Your progress starts with one deal</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Postępy zaczynają się od jednego rozdania</translation>
    </message>
    <message>
        <source>Wins and best times gather here. The Journey and Train do not count.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Tu zbierają się wygrane i najlepsze czasy. Podróż i Trening się nie liczą.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A text in lower case is the caption under a figure. A button: go and play.</extracomment>
        <translation>Graj</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>Card Game</source>
        <translation>Gra karciana</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>Łącz w pary wolne karty o sumie 13</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;thirteen;pyramid;</source>
        <extracomment>Words to find the game by, each ended by a semicolon.</extracomment>
        <translation>pasjans;solitaire;karty;trzynaście;trzynastki;piramida;</translation>
    </message>
    <message>
        <source>Daily Deal</source>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>A pairing solitaire that deals games you can win. Follow the Journey or play the daily deal, and let the coach show you where a game turned.</source>
        <translation>Pasjans z łączeniem w pary i rozdaniami, które da się wygrać. Rusz w Podróż lub zagraj rozdanie dnia, a trener pokaże, gdzie rozstrzygnęła się gra.</translation>
    </message>
    <message>
        <source>Links Solitaire game</source>
        <translation>Gra Links Solitaire</translation>
    </message>
    <message>
        <source>Add a shortcut to the desktop</source>
        <translation>Dodaj skrót na pulpicie</translation>
    </message>
    <message>
        <source>Links Solitaire needs 64-bit Windows 10, version 1809 or later.</source>
        <translation>Links Solitaire wymaga 64-bitowego systemu Windows 10 w wersji 1809 lub nowszej.</translation>
    </message>
    <message>
        <source>Nothing can be written in {folder}. Please start again with another folder.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Nie można zapisywać w folderze {folder}. Zacznij od nowa i wybierz inny folder.</translation>
    </message>
    <message>
        <source>Links Solitaire is open, and will be closed. Your game is kept.</source>
        <translation>Program Links Solitaire jest otwarty i zostanie zamknięty. Twoja gra jest zapisana.</translation>
    </message>
    <message>
        <source>Links Solitaire is still running. Please close it, then try again.</source>
        <translation>Program Links Solitaire wciąż działa. Zamknij go i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Links Solitaire will be removed from this folder. Your games and settings are kept.</source>
        <translation>Program Links Solitaire zostanie usunięty z tego folderu. Twoje gry i ustawienia pozostaną.</translation>
    </message>
</context>
<context>
    <name>PlayPresenter</name>
    <message>
        <source>Shall the coach speak up at each mistake?</source>
        <translation>Czy trener ma się odzywać przy każdym błędzie?</translation>
    </message>
    <message>
        <source>Yes, Speak Up</source>
        <translation>Tak, niech mówi</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Nie, dziękuję</translation>
    </message>
    <message>
        <source>It will. You can change this in Settings.</source>
        <translation>Będzie się odzywać. Możesz to zmienić w Ustawieniach.</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Wróć do swojej gry</translation>
    </message>
    <message>
        <source>This is a daily deal. Your other game waits for you.</source>
        <translation>To rozdanie dnia. Twoja poprzednia gra na ciebie czeka.</translation>
    </message>
    <message>
        <source>Changed your mind? Undo brings back your last game.</source>
        <translation>Zmieniasz zdanie? „Cofnij” przywróci ostatnią grę.</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Jasne</translation>
    </message>
</context>
<context>
    <name>PrizeRow</name>
    <message numerus="yes">
        <source>%n new prize(s)</source>
        <translation>
            <numerusform>%n nowa nagroda</numerusform>
            <numerusform>%n nowe nagrody</numerusform>
            <numerusform>%n nowych nagród</numerusform>
        </translation>
    </message>
    <message>
        <source>New trophy: {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Nowe trofeum: {prize}</translation>
    </message>
    <message>
        <source>New! {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Nowość! {prize}</translation>
    </message>
    <message>
        <source>Your feat: {feat}</source>
        <extracomment>{feat}: what earns a prize, with no full stop.</extracomment>
        <translation>Twój wyczyn: {feat}</translation>
    </message>
</context>
<context>
    <name>Prizes</name>
    <message>
        <source>In Use</source>
        <translation>W użyciu</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Stół: {name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Rewers: {name}</translation>
    </message>
    <message>
        <source>Win the daily deals of 30 days</source>
        <translation>Wygraj rozdania dnia z 30 różnych dni</translation>
    </message>
    <message>
        <source>Win every stop of chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Wygraj wszystkie etapy rozdziału {number}</translation>
    </message>
    <message>
        <source>{prize}. To earn: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}. Jak zdobyć: {feat}.</translation>
    </message>
    <message>
        <source>{prize}. Earned: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}. Zdobyte: {feat}.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Czysty stół</translation>
    </message>
    <message>
        <source>Win a whole deal, not an ending, with three stars</source>
        <translation>Wygraj na trzy gwiazdki całe rozdanie, nie końcówkę</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Drugi oddech</translation>
    </message>
    <message>
        <source>Lose a deal, then win it with no help</source>
        <translation>Przegraj rozdanie, a potem wygraj je bez pomocy</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Dobra passa</translation>
    </message>
    <message>
        <source>Win five first tries in a row, not in Thirteens</source>
        <translation>Wygraj pięć pierwszych prób z rzędu, poza Trzynastkami</translation>
    </message>
    <message>
        <source>Hard won</source>
        <translation>W pocie czoła</translation>
    </message>
    <message>
        <source>Win Links at Hard, first try and no help</source>
        <translation>Wygraj w Links na poziomie „Trudny” w pierwszej próbie, bez pomocy</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Szczyt</translation>
    </message>
    <message>
        <source>Win Links at Expert, first try and no help</source>
        <translation>Wygraj w Links na poziomie „Ekspert” w pierwszej próbie, bez pomocy</translation>
    </message>
    <message>
        <source>No safety net</source>
        <translation>Bez asekuracji</translation>
    </message>
    <message>
        <source>Win Links at Any deal, first try and no help</source>
        <translation>Wygraj w Links na poziomie „Dowolne” w pierwszej próbie, bez pomocy</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Na przekór losowi</translation>
    </message>
    <message>
        <source>Win Links after a chance under one in four</source>
        <translation>Wygraj w Links, choć szansa spadła poniżej jednej czwartej</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Bez skazy</translation>
    </message>
    <message>
        <source>Win Links at Expert with no error</source>
        <translation>Wygraj w Links na poziomie „Ekspert” bez żadnego błędu</translation>
    </message>
    <message>
        <source>Once through</source>
        <translation>Za jednym razem</translation>
    </message>
    <message>
        <source>Clear Pyramid with no redeal</source>
        <translation>Wygraj w Piramidę bez odwracania odrzuconych</translation>
    </message>
    <message>
        <source>Perfect pyramid</source>
        <translation>Idealna piramida</translation>
    </message>
    <message>
        <source>Score 1,290 points</source>
        <translation>Zdobądź 1290 punktów</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Faraon</translation>
    </message>
    <message>
        <source>Win King Tut at Expert, first try and no help</source>
        <translation>Wygraj w Tutanchamona na poziomie „Ekspert” w pierwszej próbie, bez pomocy</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>Szybkie ręce</translation>
    </message>
    <message>
        <source>Win Thirteens in under a minute</source>
        <translation>Wygraj w Trzynastki w niecałą minutę</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Wszechstronność</translation>
    </message>
    <message>
        <source>Win each of the four games</source>
        <translation>Wygraj w każdą z czterech gier</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Wielki szlem</translation>
    </message>
    <message>
        <source>Win all four daily deals on their day</source>
        <translation>Wygraj wszystkie cztery rozdania dnia w terminie</translation>
    </message>
    <message>
        <source>Full week</source>
        <translation>Pełny tydzień</translation>
    </message>
    <message>
        <source>Win one game’s daily deals from Monday to Sunday</source>
        <translation>Wygraj rozdania dnia jednej gry od poniedziałku do niedzieli</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Nauka na błędach</translation>
    </message>
    <message>
        <source>In Train, correct a mistake of yours three times</source>
        <translation>Popraw w Treningu jeden swój błąd trzy razy</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Sokole oko</translation>
    </message>
    <message>
        <source>Solve eight puzzles in a row</source>
        <translation>Rozwiąż osiem zadań z rzędu</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Tęga głowa</translation>
    </message>
    <message>
        <source>Reach puzzle level 50</source>
        <translation>Osiągnij 50. poziom zadań</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Czerwony pasek</translation>
    </message>
    <message>
        <source>Reach a rating of 65, after ten games</source>
        <translation>Osiągnij ocenę 65 po dziesięciu grach</translation>
    </message>
    <message>
        <source>Golden chapter</source>
        <translation>Złoty rozdział</translation>
    </message>
    <message>
        <source>Earn all 30 stars of a chapter</source>
        <translation>Zdobądź wszystkie 30 gwiazdek w rozdziale</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>Kres Podróży</translation>
    </message>
    <message>
        <source>Win all 100 stops</source>
        <translation>Wygraj wszystkie 100 etapów</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>To folder lub urządzenie, a nie plik.</translation>
    </message>
    <message>
        <source>You do not have permission to use this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Nie masz uprawnień do tego pliku.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Dysk jest pełny.</translation>
    </message>
    <message>
        <source>The system reported an error: {text}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>System zgłosił błąd: {text}.</translation>
    </message>
    <message>
        <source>This is over 64 KB, too large to be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ponad 64 KB to za dużo jak na zapis gry.</translation>
    </message>
    <message>
        <source>This is not text, so it cannot be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>To nie jest tekst, więc nie może to być zapis gry.</translation>
    </message>
    <message>
        <source>There is neither a deal number nor a layout.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Nie ma ani numeru rozdania, ani układu kart.</translation>
    </message>
    <message>
        <source>Format {text} needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Format {text} wymaga nowszej wersji Links Solitaire.</translation>
    </message>
    <message>
        <source>“{text}” is not a format number.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>„{text}” nie jest numerem formatu.</translation>
    </message>
    <message>
        <source>“{text}” is not a game. The games are {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>„{text}” nie jest grą. Dostępne gry: {known}.</translation>
    </message>
    <message>
        <source>This is a game of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>To zapis gry {found}, a nie {expected}.</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule. This game has: {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>„{text}” nie jest własną zasadą. W tej grze są: {known}.</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule, and {expected} has none.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>„{text}” nie jest własną zasadą, a gra {expected} nie ma żadnych.</translation>
    </message>
    <message>
        <source>“{text}” is a house rule of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>„{text}” to własna zasada gry {found}, a nie {expected}.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot both apply.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>„{first}” i „{second}” nie mogą obowiązywać naraz.</translation>
    </message>
    <message>
        <source>“{text}” is not understood. House rules go on one line: “rules: one-pass overlap”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Nie rozpoznano „{text}”. Własne zasady podaje się w jednym wierszu: „rules: one-pass overlap”.</translation>
    </message>
    <message>
        <source>This game has the rules “{found}”, not “{expected}”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>Ta gra ma zasady „{found}”, a nie „{expected}”.</translation>
    </message>
    <message>
        <source>“{text}” is none of format:, game:, rules:, deal:, {rows}, stock: and moves:.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {rows}: labels of lines in a file.</extracomment>
        <translation>„{text}” nie pasuje do żadnego z pól: format:, game:, rules:, deal:, {rows}, stock: i moves:.</translation>
    </message>
    <message>
        <source>There is already a “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Wiersz „{text}:” już jest.</translation>
    </message>
    <message>
        <source>The layout has no “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>W układzie brakuje wiersza „{text}:”.</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number. Deals go from 1 to 2,147,483,647.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>„{text}” nie jest numerem rozdania. Rozdania mają numery od 1 do 2 147 483 647.</translation>
    </message>
    <message>
        <source>“{text}” is not a card, such as AS or TH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>„{text}” nie jest kartą, taką jak AS lub TH.</translation>
    </message>
    <message>
        <source>“{text}” is not a move, such as draw, KH or AS+QH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>„{text}” nie jest ruchem, takim jak draw, KH lub AS+QH.</translation>
    </message>
    <message>
        <source>{card} appears twice.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Karta {card} występuje dwa razy.</translation>
    </message>
    <message>
        <source>{card} appears twice, and {missing} is missing.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {missing}: a card's sign.</extracomment>
        <translation>Karta {card} występuje dwa razy, a brakuje karty {missing}.</translation>
    </message>
    <message>
        <source>Pile {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Liczba kart w kolumnie {row} musi wynosić {size}, a nie {found}.</translation>
    </message>
    <message>
        <source>Row {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Liczba kart w rzędzie {row} musi wynosić {size}, a nie {found}.</translation>
    </message>
    <message>
        <source>Row 1 must have 1 card, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>W rzędzie 1 musi być 1 karta, a nie {found}.</translation>
    </message>
    <message>
        <source>The table must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Liczba kart na stole musi wynosić {size}, a nie {found}.</translation>
    </message>
    <message>
        <source>The stock must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Liczba kart w talii musi wynosić {size}, a nie {found}.</translation>
    </message>
    <message>
        <source>A deal must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Liczba kart w rozdaniu musi wynosić {size}, a nie {found}.</translation>
    </message>
    <message>
        <source>There is a fifth “{card}”, and a deck has four.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Jest piąta karta „{card}”, a w pełnej talii są cztery.</translation>
    </message>
    <message>
        <source>These lines have {sizes} cards, which is the layout of no game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {sizes}: a list of numbers.</extracomment>
        <translation>Liczby kart w tych wierszach ({sizes}) nie pasują do układu żadnej gry.</translation>
    </message>
    <message>
        <source>Any game can deal these 52 cards. Name one, with “game: pyramid” or --game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Te 52 karty można rozdać w każdej grze. Wskaż jedną przez „game: pyramid” lub --game.</translation>
    </message>
    <message>
        <source>Missing: {lacking}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {lacking}: a list of cards.</extracomment>
        <translation>Brakuje: {lacking}.</translation>
    </message>
    <message>
        <source>The layout is not deal {deal}, which has {expected} in place of {card}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {deal}: a deal's number. {expected}: what was wanted: a card, or the name in files of a game or of rules. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Ten układ to nie rozdanie {deal}, które ma {expected} w miejscu {card}.</translation>
    </message>
    <message>
        <source>Move {index}, {move}, is not legal. {reason}</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {index}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {reason}: a whole sentence.</extracomment>
        <translation>Ruch {index}, {move}, jest niedozwolony. {reason}</translation>
    </message>
    <message>
        <source>This is not a backup of Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>To nie jest kopia zapasowa Links Solitaire.</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ta kopia jest uszkodzona.</translation>
    </message>
    <message>
        <source>This backup needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ta kopia wymaga nowszej wersji Links Solitaire.</translation>
    </message>
    <message>
        <source>A backup can hold at most {size} MB.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number.</extracomment>
        <translation>Kopia może mieć najwyżej {size} MB.</translation>
    </message>
    <message>
        <source>This backup holds games or training that this computer lacks.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ta kopia zawiera gry lub treningi, których nie ma na tym komputerze.</translation>
    </message>
    <message>
        <source>This file is not a backup that this release can read.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Ten plik nie jest kopią, którą ta wersja potrafi odczytać.</translation>
    </message>
    <message>
        <source>The temporary folder, {folder}, is full or read-only.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {folder}: a folder's path.</extracomment>
        <translation>Folder tymczasowy {folder} jest pełny lub tylko do odczytu.</translation>
    </message>
    <message>
        <source>The game keeps its own data in this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>W tym pliku gra przechowuje własne dane.</translation>
    </message>
    <message>
        <source>Your saved games cannot be used now: they are busy, read-only or damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Nie można teraz użyć zapisanych gier: są zajęte, uszkodzone lub tylko do odczytu.</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Your Way</source>
        <translation>Twoja droga</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>E&amp;xport CSV…</source>
        <translation>&amp;Eksport CSV…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Wyzeruj…</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Wszystkie poziomy</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>{game}-history</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}-historia</translation>
    </message>
    <message>
        <source>The history could not be saved.</source>
        <translation>Nie udało się zapisać historii.</translation>
    </message>
    <message>
        <source>Delete all your games of {game}, at every level?</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Usunąć wszystkie twoje gry ({game}) na każdym poziomie?</translation>
    </message>
    <message>
        <source>With them go their statistics, stars and bests, the daily results, any rating, the mistakes to train, and any game set aside. You keep the deal on the table, the Journey, your prizes, your streak and your puzzles.

A backup is first put in {folder}.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Wraz z nimi znikną ich statystyki, gwiazdki i rekordy, wyniki rozdań dnia, ocena, błędy do przećwiczenia i odłożona gra. Zostaną: rozdanie na stole, Podróż, nagrody, seria i zadania.

Najpierw w folderze {folder} powstanie kopia zapasowa.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Nic nie usunięto.</translation>
    </message>
</context>
<context>
    <name>PuzzlePresenter</name>
    <message>
        <source>Training</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>From your own games: {right} of {total} right.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>Z twoich gier: dobrze {right} z {total}.</translation>
    </message>
    <message>
        <source>Puzzles: {right} of {total} solved.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>Rozwiązane zadania: {right} z {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>Łącznie rozwiązanych: %Ln.</numerusform>
            <numerusform>Łącznie rozwiązanych: %Ln.</numerusform>
            <numerusform>Łącznie rozwiązanych: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>Trenuj dalej</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Training done</source>
        <translation>Trening skończony</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Najlepszy ruch to {move}.</translation>
    </message>
    <message>
        <source>Play it, and go on.</source>
        <translation>Zagraj ten ruch i idź dalej.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Odpowiedź</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Pokaż odpowiedź</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>Z twojej gry</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>{kind} · {number} of {total}</source>
        <extracomment>{kind}: Puzzle, From your own game, or a theme's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{kind} · {number} z {total}</translation>
    </message>
    <message>
        <source>One move is clearly best: find it.</source>
        <translation>Jeden ruch jest wyraźnie najlepszy: znajdź go.</translation>
    </message>
    <message>
        <source>Make a safe pair. If every pair loses the game, draw.</source>
        <translation>Złóż bezpieczną parę. Jeśli każda para przegrywa, dobierz.</translation>
    </message>
    <message>
        <source>Clear the waste, with no draw and no error.</source>
        <translation>Opróżnij stos odrzuconych bez dobierania i bez błędu.</translation>
    </message>
    <message>
        <source>Play to a sure win, whatever the stock’s order.</source>
        <translation>Zapewnij sobie wygraną przy każdej kolejności talii.</translation>
    </message>
    <message>
        <source>One of the pairs is safe.</source>
        <translation>Jedna z par jest bezpieczna.</translation>
    </message>
    <message>
        <source>Pair, or draw? Find the best move.</source>
        <translation>Łączyć czy dobrać? Znajdź najlepszy ruch.</translation>
    </message>
    <message>
        <source>{move} is right.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} to dobry ruch.</translation>
    </message>
    <message>
        <source>Good. Go on.</source>
        <translation>Dobrze. Graj dalej.</translation>
    </message>
    <message>
        <source>The trap was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Pułapką był ruch {move}.</translation>
    </message>
    <message>
        <source>You tried {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Twoja próba: {move}.</translation>
    </message>
    <message>
        <source>Your move in the game was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Twój ruch w grze: {move}.</translation>
    </message>
    <message>
        <source>Not that one: try again</source>
        <translation>Nie ten ruch: spróbuj jeszcze raz</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Nie ten ruch</translation>
    </message>
    <message>
        <source>No order of the stock could have stopped that.</source>
        <translation>Żadna kolejność talii by temu nie przeszkodziła.</translation>
    </message>
    <message>
        <source>The waste is clear.</source>
        <translation>Stos odrzuconych jest pusty.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Rozwiązane!</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>To ten ruch</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <extracomment>{verdict}: a heading such as Solved! {theme}: a lesson's name.</extracomment>
        <translation>{verdict} · Temat: {theme}</translation>
    </message>
    <message>
        <source>You found this in your game, too.</source>
        <translation>W grze też udało ci się to znaleźć.</translation>
    </message>
    <message>
        <source>Right three times: this position will not come back.</source>
        <translation>Trzy razy dobrze: ta pozycja już nie wróci.</translation>
    </message>
    <message>
        <source>This position is due again tomorrow.</source>
        <translation>Ta pozycja wróci jutro.</translation>
    </message>
    <message numerus="yes">
        <source>This position is due again in %n day(s).</source>
        <translation>
            <numerusform>Ta pozycja wróci za %n dzień.</numerusform>
            <numerusform>Ta pozycja wróci za %n dni.</numerusform>
            <numerusform>Ta pozycja wróci za %n dni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <extracomment>{number}: a number. {passes}: a number.</extracomment>
        <translation>Przejście {number}/{passes}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>{row}: the number of a row or a pile. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>rząd {row}, miejsce {place}</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>luka</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <extracomment>{row}: the number of a row or a pile. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Rząd {row}: {cards}.</translation>
    </message>
    <message>
        <source>The pyramid is gone.</source>
        <translation>Piramida rozebrana.</translation>
    </message>
    <message numerus="yes">
        <source>%n more under them.</source>
        <translation>
            <numerusform>Pod nimi jeszcze %n.</numerusform>
            <numerusform>Pod nimi jeszcze %n.</numerusform>
            <numerusform>Pod nimi jeszcze %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s), with {card} on top</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>talia, %n karta, na wierzchu {card}</numerusform>
            <numerusform>talia, %n karty, na wierzchu {card}</numerusform>
            <numerusform>talia, %n kart, na wierzchu {card}</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock, empty, ready for a redeal</source>
        <translation>Talia pusta, można odwrócić odrzucone</translation>
    </message>
    <message>
        <source>It lies on {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Leży na kartach: {cards}.</translation>
    </message>
    <message>
        <source>This pass</source>
        <translation>To przejście</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>Niewidziane</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>Następne</translation>
    </message>
    <message>
        <source>Waste, top first</source>
        <translation>Odrzucone od góry</translation>
    </message>
    <message>
        <source>{rank} on top</source>
        <extracomment>{rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>{rank} na wierzchu</translation>
    </message>
    <message>
        <source>{group}: {ranks}.</source>
        <extracomment>{group}: a caption, such as This pass. {ranks}: a list of ranks.</extracomment>
        <translation>{group}: {ranks}.</translation>
    </message>
    <message>
        <source>A draw brings the underlined cards to the top, unless you take a card before them.</source>
        <translation>Podkreślone karty trafią przy dobieraniu na wierzch, chyba że zdejmiesz którąś z poprzedzających.</translation>
    </message>
    <message>
        <source>Forgiving: taking pairs as they come usually wins</source>
        <translation>Wybacza błędy: zwykle wystarczy zdejmować pary od razu</translation>
    </message>
    <message>
        <source>A choice or two will decide it</source>
        <translation>Rozstrzygnie jeden lub dwa wybory</translation>
    </message>
    <message>
        <source>Look at what each card covers before you take it</source>
        <translation>Zanim weźmiesz kartę, zobacz, co przykrywa</translation>
    </message>
    <message>
        <source>It can be won, but by very few lines</source>
        <translation>Da się wygrać, ale na bardzo niewiele sposobów</translation>
    </message>
    <message>
        <source>It can be won under your rules</source>
        <translation>Da się wygrać według twoich zasad</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the pyramid.</source>
        <translation>
            <numerusform>W piramidzie została %n karta.</numerusform>
            <numerusform>W piramidzie zostały %n karty.</numerusform>
            <numerusform>W piramidzie zostało %n kart.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PyramidWidgets</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Dobierz</translation>
    </message>
    <message>
        <source>{action} (D or Space)</source>
        <extracomment>{action}: the button's name.</extracomment>
        <translation>{action} (D lub spacja)</translation>
    </message>
    <message>
        <source>Cards Seen</source>
        <translation>Widziane karty</translation>
    </message>
    <message>
        <source>The stock and the waste, as far as you have seen them</source>
        <translation>Poznane dotąd karty z talii i stosu odrzuconych</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Szukaj w:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Pliki typu:</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>It compares each of your own moves with the others that you had.
Luck, the level and the result play no part. Recent games weigh most.</source>
        <translation>Porównuje każdy twój ruch z innymi, które były możliwe.
Szczęście, poziom i wynik nie mają znaczenia. Ostatnie gry ważą najwięcej.</translation>
    </message>
    <message numerus="yes">
        <source>Your choice of moves in your last %Ln game(s), beside four simulated players.</source>
        <translation>
            <numerusform>Twoje ruchy w %Ln ostatniej grze na tle czterech symulowanych graczy.</numerusform>
            <numerusform>Twoje ruchy w %Ln ostatnich grach na tle czterech symulowanych graczy.</numerusform>
            <numerusform>Twoje ruchy w %Ln ostatnich grach na tle czterech symulowanych graczy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln game(s)</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>Od {first} do {last} w ciągu %Ln gry</numerusform>
            <numerusform>Od {first} do {last} w ciągu %Ln gier</numerusform>
            <numerusform>Od {first} do {last} w ciągu %Ln gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisional rating</source>
        <translation>Ocena wstępna</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Twoja ocena</translation>
    </message>
    <message>
        <source>Out of 100. Probably {low} to {high}.</source>
        <extracomment>{low}: a number. {high}: a number.</extracomment>
        <translation>W skali do 100. Zapewne od {low} do {high}.</translation>
    </message>
    <message numerus="yes">
        <source>It settles after %n more game(s).</source>
        <translation>
            <numerusform>Ustali się za %n grę.</numerusform>
            <numerusform>Ustali się za %n gry.</numerusform>
            <numerusform>Ustali się za %n gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as the best simulated player.</source>
        <translation>Na poziomie najlepszego symulowanego gracza.</translation>
    </message>
    <message>
        <source>Next to catch: {name}, at {rating}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {rating}: a number.</extracomment>
        <translation>Następny do dogonienia: {name}, ocena {rating}.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Better: {move}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Lepiej: {move}.</translation>
    </message>
    <message>
        <source>{card} in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} z odrzuconych</translation>
    </message>
    <message>
        <source>{card}, which is next in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} (następna w odrzuconych)</translation>
    </message>
    <message>
        <source>That pair digs toward {card}, for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Ta para odkopuje kartę {card} dla karty {partner}.</translation>
    </message>
    <message>
        <source>That pair, and then {cards}, frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Zdejmij tę parę, potem {cards}, a uwolnisz kartę {card} dla karty {partner}.</translation>
    </message>
    <message>
        <source>That pair frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Ta para uwalnia kartę {card} dla karty {partner}.</translation>
    </message>
    <message>
        <source>{card} was needed for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Karta {card} była potrzebna dla karty {partner}.</translation>
    </message>
    <message>
        <source>{card} had to go with {partner} instead.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Karta {card} musiała zejść z kartą {partner}.</translation>
    </message>
    <message>
        <source>This pair breaks the count, which was 0 for {pair}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>Tę parę złożono wbrew licznikowi, który dla {pair} wskazywał 0.</translation>
    </message>
    <message>
        <source>After it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the move. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Po nim {lock}.</translation>
    </message>
    <message>
        <source>Without it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the card that the sentence before says was needed. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Bez tej karty {lock}.</translation>
    </message>
    <message>
        <source>After it, some cards block each other for good.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Po nim niektóre karty blokują się na dobre.</translation>
    </message>
    <message>
        <source>It must wait: it changes what later passes turn up.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Z tym ruchem trzeba poczekać: zmienia to, co odsłonią kolejne przejścia.</translation>
    </message>
    <message>
        <source>It is too soon to choose partners for these cards.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Jest za wcześnie, by wybierać partnerów dla tych kart.</translation>
    </message>
    <message>
        <source>A draw buries {card}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Dobrana karta przykrywa kartę {card}.</translation>
    </message>
    <message>
        <source>{card} deeper in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} z głębi talii</translation>
    </message>
    <message>
        <source>{card} in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Stands for {card} or {partner} in another sentence, and so may have a rank's sign. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} z talii</translation>
    </message>
    <message>
        <source>{card} has no other partner.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Karta {card} nie ma innego partnera.</translation>
    </message>
    <message>
        <source>{partner} lies on {cards}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {partner}: the card that another must pair with, as {card}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{partner} leży na {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) on {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>
            <numerusform>{cards} leży na karcie {partner}.</numerusform>
            <numerusform>{cards} leżą na karcie {partner}.</numerusform>
            <numerusform>{cards} leżą na karcie {partner}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) at the bottom of a pile.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} leży na spodzie kolumny.</numerusform>
            <numerusform>{cards} leżą na spodzie kolumn.</numerusform>
            <numerusform>{cards} leżą na spodzie kolumn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} leży pod innymi kartami.</numerusform>
            <numerusform>{cards} leżą pod innymi kartami.</numerusform>
            <numerusform>{cards} leżą pod innymi kartami.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried in the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} leży w głębi odrzuconych.</numerusform>
            <numerusform>{cards} leżą w głębi odrzuconych.</numerusform>
            <numerusform>{cards} leżą w głębi odrzuconych.</numerusform>
        </translation>
    </message>
    <message>
        <source>The count keeps {cards} for the stock or the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Według licznika trzeba zachować {cards} dla talii lub odrzuconych.</translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Joins moves that are made one after another. {first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>{first}, potem {last}</translation>
    </message>
    <message>
        <source>A free card had to leave first.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Najpierw musiała zejść wolna karta.</translation>
    </message>
    <message>
        <source>A draw buries {card}, which can go: {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Dobrana karta przykrywa kartę {card}, którą można zdjąć: {run}.</translation>
    </message>
    <message>
        <source>That gave up {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Przepadło zagranie {run}.</translation>
    </message>
</context>
<context>
    <name>ResultPresenter</name>
    <message>
        <source>Replay</source>
        <translation>Powtórz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>ReviewComments</name>
    <message>
        <source>Find something better than {move}, and play it on the table.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Znajdź coś lepszego niż ruch {move} i zagraj to na stole.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Znajdź lepszy ruch</translation>
    </message>
    <message>
        <source>The game was already lost. This is judged on what you could see.</source>
        <translation>Gra była już przegrana. Ocena opiera się na tym, co było widać.</translation>
    </message>
    <message>
        <source>Play On Anyway</source>
        <translation>Graj mimo to</translation>
    </message>
    <message>
        <source>Play from Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Graj od ruchu {number}</translation>
    </message>
    <message>
        <source>Just before that move, it can still be won.</source>
        <translation>Tuż przed tym ruchem wciąż można wygrać.</translation>
    </message>
    <message>
        <source>Nothing can win from here</source>
        <translation>Stąd nie da się wygrać</translation>
    </message>
    <message>
        <source>Go to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Idź do ruchu {number}</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>Pech</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>It can still be won.</source>
        <translation>Wciąż można wygrać.</translation>
    </message>
    <message>
        <source>Nothing can win: the stock’s order is against it.</source>
        <translation>Nie da się wygrać: nie pozwala na to kolejność kart w talii.</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <extracomment>{chance}: a percentage.</extracomment>
        <translation>Masz {chance} szans.</translation>
    </message>
    <message>
        <source>Where the game stands</source>
        <translation>Stan gry</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Już przegrana</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Brak ruchów</translation>
    </message>
    <message>
        <source>Nothing can win: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Nie da się wygrać: {lock}.</translation>
    </message>
    <message>
        <source>Nothing can win: some cards block each other.</source>
        <translation>Nie da się wygrać: niektóre karty wzajemnie się blokują.</translation>
    </message>
    <message>
        <source>{move} was as good as any move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} był nie gorszy od innych.</translation>
    </message>
    <message>
        <source>{move} was the coach’s move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} to wybór trenera.</translation>
    </message>
    <message>
        <source>{move} was the only move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} był jedynym możliwym.</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Dobre oko</translation>
    </message>
    <message>
        <source>{move} was a trap.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} był pułapką.</translation>
    </message>
    <message>
        <source>Find the Better Move</source>
        <translation>Znajdź lepszy ruch</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>These moves are only a trial: your game is unchanged.</source>
        <translation>Te ruchy to tylko wariant: twoja gra się nie zmienia.</translation>
    </message>
    <message>
        <source>Trying a line</source>
        <translation>Sprawdzanie wariantu</translation>
    </message>
    <message>
        <source>Trial · {grade}</source>
        <extracomment>{grade}: a move's grade, such as Mistake.</extracomment>
        <translation>Wariant · {grade}</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>Udało się</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance fell to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>Potem przyszła karta {card} i twoje szanse spadły do {chance}.</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance rose to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>Potem przyszła karta {card} i twoje szanse wzrosły do {chance}.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>wygrywa</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>przegrywa</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Ruch {number}</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Pokaż odpowiedź</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Previous key moment (Page Up)</source>
        <translation>Poprzedni kluczowy moment (Page Up)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Next key moment (Page Down)</source>
        <translation>Następny kluczowy moment (Page Down)</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Trwa analiza gry…</translation>
    </message>
</context>
<context>
    <name>ReviewPresenter</name>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>Ten ruch padł w grze. Poszukaj innego.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Look:</source>
        <translation>Wygląd:</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Rozmiar tekstu:</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>text</comment>
        <translation>Zwykły</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Duży</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Największy</translation>
    </message>
    <message>
        <source>Table:</source>
        <translation>Stół:</translation>
    </message>
    <message>
        <source>Card back:</source>
        <translation>Rewers:</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Talia czterokolorowa</translation>
    </message>
    <message>
        <source>Deck:</source>
        <translation>Styl kart:</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Wyrazisty</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Układ dla leworęcznych</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Język:</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>Animacja:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolna</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybka</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Pokazuj zegar</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Odtwarzaj dźwięki</translation>
    </message>
    <message>
        <source>Pair in one click when a card has only one partner</source>
        <translation>Łącz jednym kliknięciem, gdy karta ma tylko jednego partnera</translation>
    </message>
    <message>
        <source>Remove free kings automatically</source>
        <translation>Automatycznie zdejmuj wolne króle</translation>
    </message>
    <message>
        <source>The coach speaks up:</source>
        <translation>Trener odzywa się:</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>When the game is lost</source>
        <translation>Gdy gra jest przegrana</translation>
    </message>
    <message>
        <source>At each mistake</source>
        <translation>Przy każdym błędzie</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Pokazuj licznik</translation>
    </message>
    <message>
        <source>Show the Cards to Come</source>
        <translation>Pokazuj karty w talii</translation>
    </message>
    <message>
        <source>Show the Cards Seen</source>
        <translation>Pokazuj widziane karty</translation>
    </message>
    <message>
        <source>Allow hints and solutions</source>
        <translation>Zezwalaj na porady i rozwiązania</translation>
    </message>
    <message>
        <source>Finish automatically once the win is certain</source>
        <translation>Kończ automatycznie, gdy wygrana jest pewna</translation>
    </message>
    <message>
        <source>Offer a review when a game ends</source>
        <translation>Proponuj analizę po grze</translation>
    </message>
</context>
<context>
    <name>ShowMePresenter</name>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: the step before.</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>Show Me · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>Pokaż · krok {number} z {total}</translation>
    </message>
    <message>
        <source>If the stock came like this · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>Gdyby talia ułożyła się tak · krok {number} z {total}</translation>
    </message>
    <message>
        <source>Playing on…</source>
        <translation>Gramy dalej…</translation>
    </message>
    <message>
        <source>Dead end: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Ślepy zaułek: {lock}.</translation>
    </message>
    <message>
        <source>Now the better move, against the same cards: {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Teraz lepszy ruch, przy tych samych kartach: {move}.</translation>
    </message>
    <message>
        <source>Here is the point: {move} can go, and the game can be won.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>W tym rzecz: można zagrać {move} i grę da się wygrać.</translation>
    </message>
    <message>
        <source>Now there is no dead end: this game can be won.</source>
        <translation>Teraz nie ma ślepego zaułka: tę grę da się wygrać.</translation>
    </message>
    <message numerus="yes">
        <source>{move} throws away about %n game(s) in 100.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>
            <numerusform>Ruch {move} kosztuje mniej więcej %n wygraną na 100 gier.</numerusform>
            <numerusform>Ruch {move} kosztuje mniej więcej %n wygrane na 100 gier.</numerusform>
            <numerusform>Ruch {move} kosztuje mniej więcej %n wygranych na 100 gier.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} loses whatever the stock’s order.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} przegrywa przy każdej kolejności talii.</translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s) are played.</source>
        <translation>
            <numerusform>Potem jeszcze %n ruch.</numerusform>
            <numerusform>Potem jeszcze %n ruchy.</numerusform>
            <numerusform>Potem jeszcze %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play goes on with {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Gra toczy się dalej: {moves}.</translation>
    </message>
    <message>
        <source>{move} would lose too.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ruch {move} też by przegrał.</translation>
    </message>
    <message>
        <source>You draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Dobierasz {cards}.</translation>
    </message>
    <message>
        <source>Suppose that you draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Załóżmy, że dobierasz {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>After %n draw(s), {card} comes.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>Po %n dobraniu przychodzi {card}.</numerusform>
            <numerusform>Po %n dobraniach przychodzi {card}.</numerusform>
            <numerusform>Po %n dobraniach przychodzi {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves}, and so on</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>{moves} i tak dalej</translation>
    </message>
    <message>
        <source>Best play: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Najlepsza gra: {moves}.</translation>
    </message>
    <message>
        <source>Nothing wins. Best try: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Nie da się wygrać. Najlepsza próba: {moves}.</translation>
    </message>
    <message>
        <source>Dead end: no pair is left that leads on.</source>
        <translation>Ślepy zaułek: żadna para nie prowadzi dalej.</translation>
    </message>
    <message>
        <source>Dead end: {card} waits in vain for a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Ślepy zaułek: karta {card} na próżno czeka na partnera.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, and must leave first.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over} leży na {under} i musi zejść wcześniej.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, so they cannot pair.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over} leży na {under}, więc nie mogą się połączyć.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, which {other} needs.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below. {other}: a card's sign.</extracomment>
        <translation>{over} leży na {under}, na co czeka {other}.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>stock</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>talia</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>stos odrzuconych</translation>
    </message>
    <message>
        <source>{card}, {place}, covered, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, karta przykryta, wybrana</translation>
    </message>
    <message>
        <source>{card}, {place}, free, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, karta wolna, wybrana</translation>
    </message>
    <message>
        <source>{card}, {place}, free</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, karta wolna</translation>
    </message>
    <message>
        <source>{card}, {place}, covered</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, karta przykryta</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{place}, pusto</translation>
    </message>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>
            <numerusform>{place}, %n karta, zakryta</numerusform>
            <numerusform>{place}, %n karty, zakryte</numerusform>
            <numerusform>{place}, %n kart, zakrytych</numerusform>
        </translation>
    </message>
    <message>
        <source>{place}, from the free card back: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}, od wolnej karty w głąb: {cards}.</translation>
    </message>
    <message>
        <source>{place}: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}: {cards}.</translation>
    </message>
    <message>
        <source>No card is free.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>Żadna karta nie jest wolna.</translation>
    </message>
    <message>
        <source>Free cards: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Wolne karty: {cards}.</translation>
    </message>
    <message>
        <source>Covered only by a partner: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Przykryte tylko przez partnera: {cards}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It pairs with: {cards}.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Wybrano: {card}. Partnerzy: {cards}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It has no free partner.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Wybrano: {card}. Brak wolnego partnera.</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <extracomment>Only a screen reader says this. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Porada: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>
            <numerusform>Wykonano %n ruch.</numerusform>
            <numerusform>Wykonano %n ruchy.</numerusform>
            <numerusform>Wykonano %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Zdjęto: {cards}.</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Teraz wolne: {cards}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>Odwrócono stos odrzuconych.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>Dobrano: {card}. Została %n.</numerusform>
            <numerusform>Dobrano: {card}. Zostały %n.</numerusform>
            <numerusform>Dobrano: {card}. Zostało %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>Only a screen reader says this. {number}: a number.</extracomment>
        <translation>kolumna {number}</translation>
    </message>
    <message>
        <source>Pairs still to make inside the piles: {pairs}.</source>
        <extracomment>Only a screen reader says this. {pairs}: a list of pairs of ranks, each with its count.</extracomment>
        <translation>Pary do złożenia między kolumnami: {pairs}.</translation>
    </message>
    <message>
        <source>Stock, from the next draw on: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Talia, od następnej karty: {cards}.</translation>
    </message>
</context>
<context>
    <name>StarRow</name>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Bez pomocy</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>Bez cofania</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3: {goals}.</source>
        <extracomment>{goals}: a list of the stars earned.</extracomment>
        <translation>
            <numerusform>%n gwiazdka z 3: {goals}.</numerusform>
            <numerusform>%n gwiazdki z 3: {goals}.</numerusform>
            <numerusform>%n gwiazdek z 3: {goals}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StockTray</name>
    <message>
        <source>to come, in any order</source>
        <translation>w talii, nie po kolei</translation>
    </message>
</context>
<context>
    <name>StopPresenter</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Brak ruchów</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Back to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Wróć do ruchu {number}</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Przegrana w ruchu {number}</translation>
    </message>
    <message>
        <source>Stop {number} won!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Etap {number} wygrany!</translation>
    </message>
    <message>
        <source>Chapter {number}: {stops}</source>
        <extracomment>{number}: a number. {stops}: a text such as “3 of 10 stops won”.</extracomment>
        <translation>Rozdział {number}: {stops}</translation>
    </message>
    <message>
        <source>Chapter {number} complete!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Rozdział {number} ukończony!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>Dalej: {title}</translation>
    </message>
    <message>
        <source>You had a hint. Try Again starts afresh.</source>
        <translation>Użyto porady. Wybierz „Jeszcze raz”, aby zacząć z czystym kontem.</translation>
    </message>
</context>
<context>
    <name>StreakTile</name>
    <message>
        <source>Finish a daily deal, a new stop or Train to light today’s flame.</source>
        <translation>Ukończ rozdanie dnia, nowy etap lub Trening, aby zapalić dzisiejszy płomień.</translation>
    </message>
    <message>
        <source>Today counts for your streak.</source>
        <translation>Dzisiejszy dzień liczy się do serii.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n day(s).</source>
        <translation>
            <numerusform>Twój rekord: %n dzień.</numerusform>
            <numerusform>Twój rekord: %n dni.</numerusform>
            <numerusform>Twój rekord: %n dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fresh start</source>
        <translation>Nowy początek</translation>
    </message>
    <message>
        <source>Your streak</source>
        <translation>Twoja seria</translation>
    </message>
    <message>
        <source>One missed day in seven is forgiven.</source>
        <translation>Raz na siedem dni można opuścić dzień bez utraty serii.</translation>
    </message>
    <message>
        <source>Two days were missed in one week, so it counts from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>W jednym tygodniu wypadły dwa dni, więc początek serii to {date}.</translation>
    </message>
    <message numerus="yes">
        <source>A missed day was forgiven. Another can be in %n day(s).</source>
        <translation>
            <numerusform>Opuszczony dzień darowano. Następny można opuścić za %n dzień.</numerusform>
            <numerusform>Opuszczony dzień darowano. Następny można opuścić za %n dni.</numerusform>
            <numerusform>Opuszczony dzień darowano. Następny można opuścić za %n dni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won, with no error.</source>
        <translation>Wygrana, i to bez błędu.</translation>
    </message>
    <message>
        <source>You have made no error so far.</source>
        <translation>Na razie grasz bez błędu.</translation>
    </message>
    <message>
        <source>Move {number} has cost you most so far: {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Jak dotąd najwięcej kosztował cię ruch {number}: {move}.</translation>
    </message>
    <message>
        <source>Learn from your costliest error: {move}, at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>Ucz się na najkosztowniejszym błędzie: {move}, w ruchu {number}.</translation>
    </message>
    <message>
        <source>You won, though move {number} put that at risk.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Wygrana, choć ruch {number} jej zagroził.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>Stół</translation>
    </message>
</context>
<context>
    <name>Thirteens</name>
    <message>
        <source>space {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>miejsce {number}</translation>
    </message>
    <message>
        <source>It always comes out: play for your best time</source>
        <translation>Zawsze wychodzi: graj o najlepszy czas</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Your chance through the game</source>
        <translation>Twoje szanse w trakcie gry</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Przegrana w ruchu {number}</translation>
    </message>
    <message>
        <source>After the loss, the grey curve is only what your chance seemed to be.</source>
        <translation>Po przegrywającym ruchu szara krzywa pokazuje tylko pozorne szanse.</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Pasek narzędzi</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>Na dziś</translation>
    </message>
    <message>
        <source>Your Game</source>
        <translation>Twoja gra</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Wróć do swojej gry</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>Daily deal: won today</source>
        <translation>Rozdanie dnia: dziś wygrane</translation>
    </message>
    <message>
        <source>Daily deal: today’s is waiting</source>
        <translation>Rozdanie dnia: dzisiejsze czeka</translation>
    </message>
    <message>
        <source>Daily deal: today’s can still be won</source>
        <translation>Rozdanie dnia: dzisiejsze wciąż można wygrać</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>Chapter {number}, {game}: {title}</source>
        <extracomment>{number}: a number. {game}: a game's name, which takes no ending. {title}: the name of a chapter or a lesson.</extracomment>
        <translation>Rozdział {number}, {game}: {title}</translation>
    </message>
    <message>
        <source>A whole deal</source>
        <translation>Całe rozdanie</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>Końcówka</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>Lekcja: {title}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Tu jesteś</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Puzzle level</source>
        <translation>Poziom zadań</translation>
    </message>
    <message>
        <source>Errors in your games</source>
        <translation>Błędy w twoich grach</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Zadania według tematu</translation>
    </message>
    <message>
        <source>It rises as you solve puzzles in Train, and falls as you miss them.</source>
        <translation>Rośnie, gdy rozwiązujesz zadania w Treningu, i spada, gdy się mylisz.</translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln answer(s).</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>Od {first} do {last} w ciągu %Ln odpowiedzi.</numerusform>
            <numerusform>Od {first} do {last} w ciągu %Ln odpowiedzi.</numerusform>
            <numerusform>Od {first} do {last} w ciągu %Ln odpowiedzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach looks through each game that you finish.</source>
        <translation>Trener przegląda każdą grę, którą kończysz.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s), with a bar for each. The costliest cause is first.</source>
        <translation>
            <numerusform>Ostatnia %n gra i jej słupek. Najkosztowniejsza przyczyna jest pierwsza.</numerusform>
            <numerusform>Ostatnie %n gry, po słupku na każdą. Najkosztowniejsza przyczyna jest pierwsza.</numerusform>
            <numerusform>Ostatnie %n gier, po słupku na każdą. Najkosztowniejsza przyczyna jest pierwsza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None in your last %n game(s).</source>
        <translation>
            <numerusform>Brak w %n ostatniej grze.</numerusform>
            <numerusform>Brak w %n ostatnich grach.</numerusform>
            <numerusform>Brak w %n ostatnich grach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other causes</source>
        <translation>Inne przyczyny</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n pozycja</numerusform>
            <numerusform>%n pozycje</numerusform>
            <numerusform>%n pozycji</numerusform>
        </translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Fewer lately</source>
        <translation>Ostatnio mniej</translation>
    </message>
    <message>
        <source>More lately</source>
        <translation>Ostatnio więcej</translation>
    </message>
    <message>
        <source>{right} of {total}</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>{right} z {total}</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>Trening</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>Łącznie rozwiązanych: %Ln.</numerusform>
            <numerusform>Łącznie rozwiązanych: %Ln.</numerusform>
            <numerusform>Łącznie rozwiązanych: %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WayPage</name>
    <message>
        <source>rating in Links</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>ocena w Links</translation>
    </message>
    <message numerus="yes">
        <source>rating, after %n more game(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>ocena: jeszcze %n gra</numerusform>
            <numerusform>ocena: jeszcze %n gry</numerusform>
            <numerusform>ocena: jeszcze %n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>rating in Links, up {points}</source>
        <extracomment>A text in lower case is the caption under a figure. {points}: a number.</extracomment>
        <translation>ocena w Links, wzrost o {points}</translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>z %n gwiazdki</numerusform>
            <numerusform>z %n gwiazdek</numerusform>
            <numerusform>z %n gwiazdek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>z %n rozdziału</numerusform>
            <numerusform>z %n rozdziałów</numerusform>
            <numerusform>z %n rozdziałów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>z %n trofeum</numerusform>
            <numerusform>z %n trofeów</numerusform>
            <numerusform>z %n trofeów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>dzień z rzędu</numerusform>
            <numerusform>dni z rzędu</numerusform>
            <numerusform>dni z rzędu</numerusform>
        </translation>
    </message>
    <message>
        <source>Card backs and tables to earn</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Rewersy i stoły do zdobycia</translation>
    </message>
    <message>
        <source>Trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Trofea</translation>
    </message>
</context>
<context>
    <name>WeaknessRow</name>
    <message>
        <source>Train This</source>
        <translation>Przećwicz to</translation>
    </message>
    <message>
        <source>To work on: {theme}. Lately, such errors take {cost} off your chance in a game.</source>
        <extracomment>{theme}: a lesson's name. {cost}: a percentage.</extracomment>
        <translation>Do przećwiczenia: {theme}. Ostatnio takie błędy zmniejszają twoje szanse w grze o {cost}.</translation>
    </message>
    <message>
        <source>To work on: {theme}.</source>
        <extracomment>{theme}: a lesson's name.</extracomment>
        <translation>Do przećwiczenia: {theme}.</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message numerus="yes">
        <source>%n of the last seven days counted</source>
        <translation>
            <numerusform>Zaliczono %n z ostatnich siedmiu dni</numerusform>
            <numerusform>Zaliczono %n z ostatnich siedmiu dni</numerusform>
            <numerusform>Zaliczono %n z ostatnich siedmiu dni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinText</name>
    <message>
        <source>A file showed moves of this deal</source>
        <translation>Ruchy z tego rozdania pokazano z pliku</translation>
    </message>
    <message>
        <source>You had a hint on an earlier go</source>
        <translation>We wcześniejszej próbie użyto porady</translation>
    </message>
    <message>
        <source>The coach told you when to go back</source>
        <translation>Trener podpowiedział, kiedy się cofnąć</translation>
    </message>
    <message>
        <source>The coach helped with this deal</source>
        <translation>Trener pomógł w tym rozdaniu</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>Twoja pierwsza wygrana</translation>
    </message>
    <message>
        <source>Your best time at this level</source>
        <translation>Twój najlepszy czas na tym poziomie</translation>
    </message>
    <message>
        <source>Your first win at this level</source>
        <translation>Twoja pierwsza wygrana na tym poziomie</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n wygrana z rzędu</numerusform>
            <numerusform>%n wygrane z rzędu</numerusform>
            <numerusform>%n wygranych z rzędu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dzień z rzędu</numerusform>
            <numerusform>%n dni z rzędu</numerusform>
            <numerusform>%n dni z rzędu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punkt</numerusform>
            <numerusform>%Ln punkty</numerusform>
            <numerusform>%Ln punktów</numerusform>
        </translation>
    </message>
</context>
</TS>
