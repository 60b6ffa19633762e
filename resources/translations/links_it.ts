<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>About</name>
    <message>
        <source>Pair free cards that add up to 13. Free, offline, and with no account.

Released under the MIT licence. It uses Qt {qt} and PySide6 under the LGPL version 3.</source>
        <extracomment>{qt}: a version number.</extracomment>
        <translation>Abbina le carte libere che sommate fanno 13. Gratis, offline e senza account.

Distribuito con licenza MIT. Usa Qt {qt} e PySide6 con licenza LGPL, versione 3.</translation>
    </message>
    <message>
        <source>The translations are model-translated. No native speaker has reviewed them.</source>
        <translation>Le traduzioni sono di un modello di IA. Nessun madrelingua le ha riviste.</translation>
    </message>
    <message>
        <source>About Links Solitaire</source>
        <translation>Informazioni su Links Solitaire</translation>
    </message>
    <message>
        <source>Open Data Folder</source>
        <translation>Apri la cartella dei dati</translation>
    </message>
    <message>
        <source>No file manager answered. Your games are kept in:</source>
        <translation>Nessun gestore di file ha risposto. Le tue partite sono in:</translation>
    </message>
    <message>
        <source>Paste it into the page that is opening in your browser.</source>
        <translation>Incollalo nella pagina che si sta aprendo nel browser.</translation>
    </message>
    <message>
        <source>Paste it into a message to whoever gave you the game.</source>
        <translation>Incollalo in un messaggio per chi ti ha dato il gioco.</translation>
    </message>
    <message>
        <source>A report with the version, your system and this game is copied.</source>
        <translation>È stato copiato un rapporto con la versione, il tuo sistema e questa partita.</translation>
    </message>
</context>
<context>
    <name>AdviceNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>The coach cannot tell yet. Try a few moves later.</source>
        <translation>Il coach non può ancora saperlo. Riprova tra qualche mossa.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>{grade}: {move}</source>
        <extracomment>{grade}: a move's grade, such as Mistake. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{grade}: {move}</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Annulla mossa</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nuova smazzata</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>Torna indietro</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continua a giocare</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A button: stop playing the solution.</extracomment>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Playing a winning line.</source>
        <translation>Ecco una linea vincente.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>Your links: {links}.</source>
        <extracomment>{links}: a list of pairs.</extracomment>
        <translation>I tuoi legami: {links}.</translation>
    </message>
</context>
<context>
    <name>BackupDialogs</name>
    <message>
        <source>Back Up</source>
        <translation>Crea backup</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
    <message>
        <source>Backed up to “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Backup salvato in «{name}».</translation>
    </message>
    <message>
        <source>On another computer, open it with Game → Restore.</source>
        <translation>Su un altro computer, aprilo con Gioco → Ripristina.</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Non è stato creato alcun backup.</translation>
    </message>
    <message>
        <source>Lose what “{name}” holds?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Perdere il contenuto di «{name}»?</translation>
    </message>
    <message>
        <source>To lose nothing, restore it first or choose another name.</source>
        <translation>Per non perdere nulla, prima ripristinalo o scegli un altro nome.</translation>
    </message>
    <message>
        <source>To lose nothing, choose another name.</source>
        <translation>Per non perdere nulla, scegli un altro nome.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Backup in corso…</translation>
    </message>
    <message>
        <source>“{name}” could not be restored, and nothing has changed.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Impossibile ripristinare «{name}». Non è cambiato nulla.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Ripristinare questo backup?</translation>
    </message>
    <message>
        <source>Its last game is from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Data della sua ultima partita: {date}.</translation>
    </message>
    <message>
        <source>Whatever this computer lacks is added, and nothing is deleted.</source>
        <translation>Ciò che manca su questo computer viene aggiunto, e nulla viene eliminato.</translation>
    </message>
    <message>
        <source>Also use its settings</source>
        <translation>Usa anche le sue impostazioni</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Ripristino…</translation>
    </message>
    <message>
        <source>The settings could not be restored.</source>
        <translation>Impossibile ripristinare le impostazioni.</translation>
    </message>
    <message>
        <source>Added: {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>Elementi aggiunti: {contents}.</translation>
    </message>
    <message numerus="yes">
        <source>Brought up to date: %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partita aggiornata.</numerusform>
            <numerusform>%Ln partite aggiornate.</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer already had all its games.</source>
        <translation>Questo computer aveva già tutte le sue partite.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Il backup è stato ripristinato.</translation>
    </message>
    <message>
        <source>It holds {contents}.</source>
        <extracomment>{contents}: a list such as “3 games and 1 lesson”.</extracomment>
        <translation>Contiene {contents}.</translation>
    </message>
    <message>
        <source>It holds no game yet.</source>
        <translation>Non contiene ancora partite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson(s)</source>
        <translation>
            <numerusform>%Ln lezione</numerusform>
            <numerusform>%Ln lezioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved puzzle(s)</source>
        <translation>
            <numerusform>%Ln problema risolto</numerusform>
            <numerusform>%Ln problemi risolti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stop(s) of the Journey</source>
        <translation>
            <numerusform>%Ln tappa del Viaggio</numerusform>
            <numerusform>%Ln tappe del Viaggio</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message>
        <source>The game of the calendar</source>
        <translation>Il gioco del calendario</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non giocata</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>See</source>
        <extracomment>A button: look at a daily deal that is won.</extracomment>
        <translation>Vedi</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Sfide del giorno</translation>
    </message>
    <message>
        <source>★ Every day won</source>
        <translation>★ Vinte tutte</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiato</translation>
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
        <translation>asso di fiori</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>asso di quadri</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>asso di cuori</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>asso di picche</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 di fiori</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 di quadri</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 di cuori</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>2 di picche</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 di fiori</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 di quadri</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 di cuori</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>3 di picche</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 di fiori</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 di quadri</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 di cuori</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>4 di picche</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 di fiori</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 di quadri</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 di cuori</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>5 di picche</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 di fiori</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 di quadri</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 di cuori</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>6 di picche</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 di fiori</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 di quadri</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 di cuori</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>7 di picche</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 di fiori</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 di quadri</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 di cuori</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>8 di picche</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 di fiori</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 di quadri</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 di cuori</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>9 di picche</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 di fiori</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 di quadri</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 di cuori</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>10 di picche</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>fante di fiori</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>fante di quadri</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>fante di cuori</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>fante di picche</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>donna di fiori</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>donna di quadri</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>donna di cuori</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>donna di picche</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>re di fiori</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>re di quadri</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>re di cuori</translation>
    </message>
    <message>
        <source>king of spades</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>re di picche</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>asso</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>fante</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>donna</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Only a screen reader says the names.</extracomment>
        <translation>re</translation>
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
        <translation>Scegli una smazzata</translation>
    </message>
    <message>
        <source>Deal &amp;number:</source>
        <translation>&amp;Numero della smazzata:</translation>
    </message>
    <message>
        <source>From 1 to 2,147,483,647. A number always gives the same cards.</source>
        <translation>Da 1 a 2.147.483.647. Lo stesso numero dà sempre le stesse carte.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>CommandList</name>
    <message>
        <source>&amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>G&amp;uida</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Home</translation>
    </message>
    <message>
        <source>The &amp;Journey</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Il Viaggio</translation>
    </message>
    <message>
        <source>Ne&amp;xt Stop</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Prossima &amp;tappa</translation>
    </message>
    <message>
        <source>&amp;New Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Nuova smazzata</translation>
    </message>
    <message>
        <source>&amp;Level and Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Livello e regole</translation>
    </message>
    <message>
        <source>&amp;Daily Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Sfida &amp;del giorno</translation>
    </message>
    <message>
        <source>&amp;Back to Your Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>T&amp;orna alla tua partita</translation>
    </message>
    <message>
        <source>&amp;Choose Deal…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Sce&amp;gli smazzata…</translation>
    </message>
    <message>
        <source>&amp;Restart Deal</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Ricomincia</translation>
    </message>
    <message>
        <source>Change &amp;Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Cambia gioco</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Sal&amp;va con nome…</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Progressi</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Crea &amp;backup…</translation>
    </message>
    <message>
        <source>Res&amp;tore…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Ripri&amp;stina…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Regole della casa…</translation>
    </message>
    <message>
        <source>&amp;House Rules: {rules}…</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu. {rules}: a list of house rules.</extracomment>
        <translation>&amp;Regole della casa: {rules}…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Copy Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Copia partita</translation>
    </message>
    <message>
        <source>Copy Deal &amp;Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Copia &amp;numero della smazzata</translation>
    </message>
    <message>
        <source>&amp;Paste Game or Number</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Incolla &amp;partita o numero</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Impostazioni</translation>
    </message>
    <message>
        <source>The &amp;Count</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Il conto</translation>
    </message>
    <message>
        <source>Cards &amp;to Come</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Carte in &amp;arrivo</translation>
    </message>
    <message>
        <source>Cards &amp;Seen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Carte viste</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Suoni</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Sc&amp;hermo intero</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Consiglio</translation>
    </message>
    <message>
        <source>Show &amp;Solution</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Mostra soluzione</translation>
    </message>
    <message>
        <source>&amp;Review This Game</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Analizza &amp;questa partita</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Allenamento</translation>
    </message>
    <message>
        <source>One-Minute &amp;Lesson</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Lezione di un minuto</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Regole</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Tasti</translation>
    </message>
    <message>
        <source>Send &amp;Feedback</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>&amp;Invia un commento</translation>
    </message>
    <message>
        <source>&amp;About Links Solitaire</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Informazioni &amp;su Links Solitaire</translation>
    </message>
    <message>
        <source>Nothing to train today. Your own mistakes come back here on later days.</source>
        <extracomment>A menu's entry. &amp; marks its key, which must differ from the others in that menu.</extracomment>
        <translation>Oggi non c’è nulla su cui allenarsi. I tuoi errori torneranno qui nei prossimi giorni.</translation>
    </message>
</context>
<context>
    <name>CountStrip</name>
    <message>
        <source>The count</source>
        <translation>Il conto</translation>
    </message>
    <message>
        <source>Cards to Come</source>
        <translation>Carte in arrivo</translation>
    </message>
    <message>
        <source>Cards to Come: the ranks that are still in the stock</source>
        <translation>Carte in arrivo: i valori ancora nel tallone</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message>
        <source>The chips below count the pairs to make between two piles. At ×0, save those cards for the ones that you draw.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>I gettoni qui sotto contano le coppie da fare tra due colonne. A ×0, conserva quelle carte per abbinarle a quelle che peschi.</translation>
    </message>
    <message>
        <source>{pair}: all four pairs are made.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}: tutte e quattro le coppie sono fatte.</translation>
    </message>
    <message>
        <source>{pair}: make none inside the piles. The stock and waste need them all.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>{pair}: non farne tra le colonne. Servono tutte al tallone e agli scarti.</translation>
    </message>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>
            <numerusform>{pair}: fai ancora %n coppia tra le colonne.</numerusform>
            <numerusform>{pair}: fai ancora %n coppie tra le colonne.</numerusform>
        </translation>
    </message>
    <message>
        <source>The piles have no {wanted} left for one {rank} in the stock or the waste.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>Nelle colonne non resta nessuna carta di valore {wanted} per una di valore {rank} del tallone o degli scarti.</translation>
    </message>
    <message>
        <source>Still in the stock: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>Ancora nel tallone: {ranks}.</translation>
    </message>
    <message>
        <source>Click the stock to draw its top card, the one that shows whole.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>Fai clic sul tallone per pescare la carta in cima, quella che si vede per intero.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles.</extracomment>
        <translation>Il tallone è vuoto.</translation>
    </message>
    <message>
        <source>The stock holds, in some order: {ranks}.</source>
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {ranks}: a list of ranks.</extracomment>
        <translation>Il tallone contiene, in ordine sparso: {ranks}.</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message>
        <source>Won at the first try</source>
        <translation>Vinta al primo tentativo</translation>
    </message>
    <message>
        <source>Won at try {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Vinta al tentativo {number}</translation>
    </message>
    <message>
        <source>First try lost</source>
        <translation>Primo tentativo perso</translation>
    </message>
    <message>
        <source>After its day</source>
        <translation>In ritardo</translation>
    </message>
    <message>
        <source>Accuracy {share}</source>
        <extracomment>{share}: a percentage.</extracomment>
        <translation>Precisione {share}</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con aiuto</translation>
    </message>
    <message>
        <source>First try: won before its day</source>
        <translation>Primo tentativo: vinta in anticipo</translation>
    </message>
    <message numerus="yes">
        <source>First try: %n card(s) left</source>
        <translation>
            <numerusform>Primo tentativo: %n carta rimasta</numerusform>
            <numerusform>Primo tentativo: %n carte rimaste</numerusform>
        </translation>
    </message>
    <message>
        <source>First try: solved by the coach</source>
        <translation>Primo tentativo: risolta dal coach</translation>
    </message>
    <message>
        <source>no undos</source>
        <translation>senza annullare</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>senza consigli</translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n mossa annullata</numerusform>
            <numerusform>%n mosse annullate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n consiglio</numerusform>
            <numerusform>%n consigli</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Designs</name>
    <message>
        <source>Rings</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Anelli</translation>
    </message>
    <message>
        <source>Lattice</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Reticolo</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Raggiera</translation>
    </message>
    <message>
        <source>Scarab</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Scarabeo</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Koi</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Koi</translation>
    </message>
    <message>
        <source>Crossed keys</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Chiavi incrociate</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Alba</translation>
    </message>
    <message>
        <source>Peacock</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Pavone</translation>
    </message>
    <message>
        <source>Moons</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Wine</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Sand</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Sabbia</translation>
    </message>
    <message>
        <source>Lagoon</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Laguna</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Foresta</translation>
    </message>
    <message>
        <source>Midnight</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Mezzanotte</translation>
    </message>
    <message>
        <source>Nile</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Nilo</translation>
    </message>
    <message>
        <source>Temple</source>
        <extracomment>The name of a card back or a table.</extracomment>
        <translation>Tempio</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>End your first try at this daily deal?</source>
        <translation>Chiudere il primo tentativo di questa sfida del giorno?</translation>
    </message>
    <message>
        <source>Your first try is the day’s result.</source>
        <translation>Il primo tentativo è il risultato del giorno.</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continua a giocare</translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Resta %n carta</numerusform>
            <numerusform>Restano %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Score: {points}</source>
        <extracomment>{points}: a number.</extracomment>
        <translation>Punti: {points}</translation>
    </message>
    <message>
        <source>Best {figure}</source>
        <extracomment>{figure}: a score or a time.</extracomment>
        <translation>Record {figure}</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Rimaste</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>Resta %n carta sul tavolo.</numerusform>
            <numerusform>Restano %n carte sul tavolo.</numerusform>
        </translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nuova smazzata</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>A button: play the same deal again.</extracomment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: have the coach go through the game.</extracomment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>No more pairs can come</source>
        <translation>Non possono uscire altre coppie</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Mosse finite</translation>
    </message>
    <message>
        <source>This game was already won, so it adds nothing to your statistics.</source>
        <translation>Questa partita era già vinta, quindi non entra nelle tue statistiche.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolta</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Torna alla tua partita</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>That is one way to win it.</source>
        <translation>Questo è un modo per vincere.</translation>
    </message>
    <message>
        <source>It does not count against you.</source>
        <translation>Non conta a tuo sfavore.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <extracomment>A button: undo to just before the losing move.</extracomment>
        <translation>Torna indietro</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>Daily deal won!</source>
        <translation>Sfida del giorno vinta!</translation>
    </message>
    <message>
        <source>Deal of {date} won!</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>{date}: sfida vinta!</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>Try {level}</source>
        <extracomment>{level}: a level's name, such as Easy.</extracomment>
        <translation>Prova «{level}»</translation>
    </message>
    <message>
        <source>Copied. It gives away no card.</source>
        <translation>Copiato. Non svela nessuna carta.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>The stock and the waste are both empty.</source>
        <translation>Il tallone e gli scarti sono vuoti.</translation>
    </message>
    <message>
        <source>{first} + {second} is {total}, not 13.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name. {total}: a number.</extracomment>
        <translation>{first} + {second} fa {total}, non 13.</translation>
    </message>
    <message>
        <source>The stock is empty: there is only one pass.</source>
        <translation>Il tallone è vuoto: c’è un solo giro.</translation>
    </message>
    <message>
        <source>There is no need to draw: spaces fill by themselves.</source>
        <translation>Non serve pescare: gli spazi si riempiono da soli.</translation>
    </message>
    <message>
        <source>This game has no redeal.</source>
        <translation>In questo gioco gli scarti non si rigirano.</translation>
    </message>
    <message>
        <source>The stock is not empty yet.</source>
        <translation>Il tallone non è ancora vuoto.</translation>
    </message>
    <message>
        <source>The stock is empty: a redeal must come first.</source>
        <translation>Il tallone è vuoto: prima bisogna rigirare gli scarti.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Quello era l’ultimo giro del tallone.</translation>
    </message>
    <message>
        <source>The game is already won.</source>
        <translation>La partita è già vinta.</translation>
    </message>
    <message>
        <source>{card} is covered.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>La carta {card} è coperta.</translation>
    </message>
    <message>
        <source>{card} is still in the stock.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} è ancora nel tallone.</translation>
    </message>
    <message>
        <source>{card} has already left the table.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} ha già lasciato il tavolo.</translation>
    </message>
    <message>
        <source>{card} needs a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} ha bisogno di una compagna.</translation>
    </message>
    <message>
        <source>A king needs no partner: just click it.</source>
        <translation>Un re non ha bisogno di compagne: basta un clic.</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <extracomment>{line}: a line's number. {cause}: a sentence, or a system's own words.</extracomment>
        <translation>Riga {line}: {cause}</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Links Solitaire and are left as they are. You can play, but nothing will be saved.</source>
        <translation>Le partite salvate vengono da una versione più recente di Links Solitaire e restano come sono. Puoi giocare, ma non verrà salvato nulla.</translation>
    </message>
    <message>
        <source>An older Links Solitaire is still open. Please close that window, so that your saved games can be brought up to date.</source>
        <translation>È ancora aperta una versione precedente di Links Solitaire. Chiudi quella finestra, così le partite salvate potranno essere aggiornate.</translation>
    </message>
    <message>
        <source>Games cannot be saved for now: {folder} is full, read-only or busy. Play on, and they will be saved as soon as they can be.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Per ora non si possono salvare partite: la cartella {folder} è piena, di sola lettura o in uso. Continua a giocare: saranno salvate appena possibile.</translation>
    </message>
    <message>
        <source>Your saved games could not be used ({cause}) and are left as they are. You can play, but this game may not be saved.</source>
        <extracomment>{cause}: a sentence, or a system's own words.</extracomment>
        <translation>Le partite salvate non sono utilizzabili ({cause}) e restano come sono. Puoi giocare, ma questa partita potrebbe non essere salvata.</translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were repaired, and none is lost: %n game(s).</source>
        <translation>
            <numerusform>Le partite salvate sono state riparate senza perderne nessuna: %n partita.</numerusform>
            <numerusform>Le partite salvate sono state riparate senza perderne nessuna: %n partite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were damaged, and %n game(s) could be rescued.</source>
        <translation>
            <numerusform>Le partite salvate erano danneggiate: è stata recuperata %n partita.</numerusform>
            <numerusform>Le partite salvate erano danneggiate: sono state recuperate %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your saved games were damaged, so a new history has begun.</source>
        <translation>Le partite salvate erano danneggiate, quindi inizia una nuova cronologia.</translation>
    </message>
    <message>
        <source>The old file is kept as {name}, in {folder}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {folder}: a folder's path.</extracomment>
        <translation>Il vecchio file è conservato come {name}, in {folder}.</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>Links Solitaire cannot open a display. Start it from a desktop session (X11 or Wayland).
On a machine with no screen, install xvfb and use xvfb-run, or use links-cli.</source>
        <translation>Links Solitaire non riesce ad aprire un display. Avvialo da una sessione desktop (X11 o Wayland).
Su una macchina senza schermo, installa xvfb e usa xvfb-run, oppure usa links-cli.</translation>
    </message>
    <message>
        <source>Links Solitaire needs the system library {library}.</source>
        <extracomment>{library}: a file's name.</extracomment>
        <translation>Links Solitaire richiede la libreria di sistema {library}.</translation>
    </message>
    <message>
        <source>Links Solitaire cannot load one of its parts. Please install the game again.</source>
        <translation>Links Solitaire non riesce a caricare un suo componente. Reinstalla il gioco.</translation>
    </message>
    <message>
        <source>Something went wrong, and Links Solitaire has to close.</source>
        <translation>Qualcosa è andato storto e Links Solitaire deve chiudersi.</translation>
    </message>
    <message>
        <source>The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>I dettagli sono in {path}.</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>“{name}” could not be opened.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Impossibile aprire «{name}».</translation>
    </message>
    <message>
        <source>“{name}” could not be saved.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Impossibile salvare «{name}».</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Salvata come «{name}».</translation>
    </message>
    <message>
        <source>Open a Game</source>
        <translation>Apri una partita</translation>
    </message>
    <message>
        <source>deal-{number}</source>
        <extracomment>A file's name. {number}: a number.</extracomment>
        <translation>smazzata-{number}</translation>
    </message>
    <message>
        <source>game</source>
        <extracomment>A file's name.</extracomment>
        <translation>partita</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Salva la partita</translation>
    </message>
    <message>
        <source>The game is copied.</source>
        <translation>Partita copiata.</translation>
    </message>
    <message>
        <source>The deal number is copied.</source>
        <translation>Numero della smazzata copiato.</translation>
    </message>
    <message>
        <source>What you pasted could not be opened.</source>
        <translation>Impossibile aprire ciò che hai incollato.</translation>
    </message>
    <message>
        <source>You had played on since then, so this is an undo. Redo goes forward.</source>
        <translation>Nel frattempo avevi giocato ancora, quindi è come annullare. Con «Ripeti» vai avanti.</translation>
    </message>
    <message>
        <source>Links games (*.links)</source>
        <translation>Partite di Links (*.links)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Replace “{name}”?</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Sostituire «{name}»?</translation>
    </message>
    <message>
        <source>There is already a file of that name in this folder.</source>
        <translation>In questa cartella c’è già un file con quel nome.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>Ready to play</source>
        <translation>Tutto pronto</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>Sfida</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Resta %n carta</numerusform>
            <numerusform>Restano %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Nessuna mossa</translation>
    </message>
    <message>
        <source>Today’s Deal</source>
        <translation>Sfida di oggi</translation>
    </message>
    <message>
        <source>Today: {stars}</source>
        <extracomment>{stars}: a number of stars, or a row of them.</extracomment>
        <translation>Oggi: {stars}</translation>
    </message>
    <message>
        <source>Today’s deal of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Sfida di oggi: {game}</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Pyramid</source>
        <translation>Piramide</translation>
    </message>
    <message>
        <source>King Tut</source>
        <translation>Re Tut</translation>
    </message>
    <message>
        <source>Thirteens</source>
        <translation>Tredici</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Best</source>
        <extracomment>A move's grade. They go Best, Good, Inaccuracy, Mistake, Blunder, as in chess.</extracomment>
        <translation>Migliore</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buona</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisione</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Errore grave</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move} riduce le tue probabilità: da {best} a {chance}.</translation>
    </message>
    <message>
        <source>{move} cuts your chance from {best} to {chance}, and loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {best}: the best figure, such as 62%. {chance}: a percentage.</extracomment>
        <translation>{move} riduce le tue probabilità da {best} a {chance}, e perde con questo tallone.</translation>
    </message>
    <message>
        <source>{move} keeps your chance at {chance}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move} mantiene le tue probabilità a {chance}.</translation>
    </message>
    <message>
        <source>{move} gives {chance}, close to the best, {best}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage. {best}: the best figure, such as 62%.</extracomment>
        <translation>{move} dà {chance}, vicino al massimo, {best}.</translation>
    </message>
    <message>
        <source>{move} loses the game.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} fa perdere la partita.</translation>
    </message>
    <message>
        <source>{move} keeps the game winnable.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Con {move} si può ancora vincere.</translation>
    </message>
    <message>
        <source>{move} leaves every card a partner.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} lascia una compagna a ogni carta.</translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n errore grave</numerusform>
            <numerusform>%n errori gravi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n errore</numerusform>
            <numerusform>%n errori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprecisione</numerusform>
            <numerusform>%n imprecisioni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>With this rule and those above, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>Con questa regola e le precedenti, un giocatore simulato vince {rate} smazzate casuali su 100.</translation>
    </message>
    <message>
        <source>Kings need no partner</source>
        <translation>I re escono da soli</translation>
    </message>
    <message>
        <source>A king is worth 13. When it is free, one click removes it.</source>
        <translation>Un re vale 13. Quando è libero, basta un clic per toglierlo.</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>Abbina le carte libere che fanno 13</translation>
    </message>
    <message>
        <source>The last card of each pile is free. Click one and then its partner, or drag one onto the other. Suits do not matter, and nothing moves between piles.</source>
        <translation>L’ultima carta di ogni colonna è libera. Fai clic su una e poi sulla sua compagna, o trascinale una sull’altra. I semi non contano e nulla si sposta tra le colonne.</translation>
    </message>
    <message>
        <source>One pass through the stock</source>
        <translation>Un solo giro del tallone</translation>
    </message>
    <message>
        <source>Click the stock to turn a card onto the waste. The top card of the waste is free, and can pair with a pile card only. You win when all 52 cards are gone.</source>
        <translation>Fai clic sul tallone per girare una carta sugli scarti. La carta in cima agli scarti è libera e si abbina solo alle carte delle colonne. Vinci quando hai tolto tutte le 52 carte.</translation>
    </message>
    <message>
        <source>Watch the count</source>
        <translation>Occhio al conto</translation>
    </message>
    <message>
        <source>Pick a pile’s free card</source>
        <translation>Scegli la carta libera di una colonna</translation>
    </message>
    <message>
        <source>Pick the waste’s free card</source>
        <translation>Scegli la carta libera degli scarti</translation>
    </message>
    <message>
        <source>D or Space</source>
        <translation>D o Spazio</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>Read out the pile under the cursor</source>
        <translation>Leggi la colonna sotto il cursore</translation>
    </message>
    <message>
        <source>Read out the count</source>
        <translation>Leggi il conto</translation>
    </message>
    <message>
        <source>Read out what the stock holds</source>
        <translation>Leggi cosa contiene il tallone</translation>
    </message>
    <message>
        <source>Seven piles and one pass. A game of skill, with odds and a coach.</source>
        <translation>Sette colonne e un solo giro. Un gioco di abilità, con probabilità e coach.</translation>
    </message>
    <message>
        <source>You win when the pyramid is gone.</source>
        <translation>Vinci quando la piramide è sparita.</translation>
    </message>
    <message>
        <source>A card of the pyramid is free once both cards that lie on it are gone. Click one and then its partner, or drag one onto the other.</source>
        <translation>Una carta della piramide è libera quando sono uscite le due che la coprono. Fai clic su una e poi sulla sua compagna, o trascinale una sull’altra.</translation>
    </message>
    <message>
        <source>Look at what a card covers</source>
        <translation>Guarda cosa copre una carta</translation>
    </message>
    <message>
        <source>A card can never pair with one under it, so this 4 needs another 9. Before you use a partner up, see whether some card needs it more.</source>
        <translation>Una carta non si abbina mai a una che ha sotto, quindi a questo 4 serve un altro 9. Prima di usare una compagna, guarda se serve di più a un’altra carta.</translation>
    </message>
    <message>
        <source>Pick the free card that has this digit on its badge</source>
        <translation>Scegli la carta libera segnata con questa cifra</translation>
    </message>
    <message>
        <source>Draw, or redeal</source>
        <translation>Pesca o rigira</translation>
    </message>
    <message>
        <source>Read out the card under the cursor, and what it lies on</source>
        <translation>Leggi la carta sotto il cursore e quelle che copre</translation>
    </message>
    <message>
        <source>Read out the whole pyramid</source>
        <translation>Leggi tutta la piramide</translation>
    </message>
    <message>
        <source>Read out the cards seen, and the passes</source>
        <translation>Leggi le carte viste e i giri</translation>
    </message>
    <message>
        <source>Here no other card lies on the 9, so it can leave with the 4.</source>
        <translation>Qui nessun’altra carta copre il 9, che può quindi uscire con il 4.</translation>
    </message>
    <message>
        <source>Pair that card with one that it covers</source>
        <translation>Abbina quella carta a una di quelle che copre</translation>
    </message>
    <message>
        <source>The digit again</source>
        <translation>Di nuovo la cifra</translation>
    </message>
    <message>
        <source>Pick the stock’s card</source>
        <translation>Scegli la carta del tallone</translation>
    </message>
    <message>
        <source>The top cards of the stock and the waste are both free, and can pair with each other. Draw moves a card to the waste.</source>
        <translation>Le carte in cima al tallone e agli scarti sono entrambe libere e si possono abbinare tra loro. «Pesca» sposta una carta sugli scarti.</translation>
    </message>
    <message>
        <source>Three cards at a time</source>
        <translation>Tre carte alla volta</translation>
    </message>
    <message>
        <source>Each draw turns three cards, and only the top one is free. You may redeal as often as you like. Taking a card from the waste changes which ones the next pass brings to the top.</source>
        <translation>Ogni pescata gira tre carte, e solo quella in cima è libera. Puoi rigirare quante volte vuoi. Togliere una carta dagli scarti cambia quelle che saranno in cima al giro dopo.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Il punteggio</translation>
    </message>
    <message>
        <source>Each pair or king scores 5. From the bottom up, a cleared row adds 25, 50, 75, 100, 150, 250 and 500.</source>
        <translation>Ogni coppia o re vale 5 punti. Dal basso in alto, le file svuotate aggiungono 25, 50, 75, 100, 150, 250 e 500.</translation>
    </message>
    <message>
        <source>Take pairs as they come</source>
        <translation>Prendi le coppie come vengono</translation>
    </message>
    <message>
        <source>Remove free kings, and take any pair with a pyramid card. Otherwise draw.</source>
        <translation>Togli i re liberi e prendi ogni coppia con una carta della piramide. Altrimenti pesca.</translation>
    </message>
    <message>
        <source>That way, a simulated player wins {rate}% of plain shuffles.</source>
        <extracomment>{rate}: a number.</extracomment>
        <translation>Così un giocatore simulato vince {rate} smazzate casuali su 100.</translation>
    </message>
    <message>
        <source>The classic: clear the pyramid in three passes of the stock.</source>
        <translation>Il classico: smonta la piramide in tre giri del tallone.</translation>
    </message>
    <message>
        <source>A harder pyramid: three cards at a time, as often as you like.</source>
        <translation>Una piramide più difficile: tre carte alla volta, per tutti i giri che vuoi.</translation>
    </message>
    <message>
        <source>Ten cards and no wrong moves. A quick game against the clock.</source>
        <translation>Dieci carte e nessuna mossa sbagliata. Un gioco veloce contro il tempo.</translation>
    </message>
    <message>
        <source>All ten cards are free. Click one and then its partner, or drag one onto the other. Suits do not matter.</source>
        <translation>Tutte e dieci le carte sono libere. Fai clic su una e poi sulla sua compagna, o trascinale una sull’altra. I semi non contano.</translation>
    </message>
    <message>
        <source>Spaces fill by themselves</source>
        <translation>Gli spazi si riempiono da soli</translation>
    </message>
    <message>
        <source>The stock refills each space at once. You win when all 52 cards are gone, and are stuck when none of the ten has a partner.</source>
        <translation>Il tallone riempie subito ogni spazio. Vinci quando hai tolto tutte le 52 carte, e ti blocchi se nessuna delle dieci ha una compagna.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <translation>Corri contro il tempo</translation>
    </message>
    <message>
        <source>No choice changes how a deal ends, so you cannot go wrong. Winnable deals always come out: see how fast you can find the pairs.</source>
        <translation>Nessuna scelta cambia l’esito, quindi non puoi sbagliare. Le smazzate risolvibili riescono sempre: scopri quanto ci metti a trovare le coppie.</translation>
    </message>
    <message>
        <source>Pick a card of the upper row, of the lower row</source>
        <translation>Scegli una carta della fila in alto o di quella in basso</translation>
    </message>
    <message>
        <source>Read out the card under the cursor</source>
        <translation>Leggi la carta sotto il cursore</translation>
    </message>
    <message>
        <source>Read out the size of the stock</source>
        <translation>Leggi quante carte ha il tallone</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to Play {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Come si gioca a {game}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>How to Win</source>
        <translation>Come vincere</translation>
    </message>
    <message>
        <source>The Six Pairs</source>
        <translation>Le sei coppie</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>An ace is worth 1, a jack 11, a queen 12 and a king 13.</source>
        <translation>L’asso vale 1, il fante 11, la donna 12 e il re 13.</translation>
    </message>
    <message>
        <source>Read out the free cards</source>
        <translation>Leggi le carte libere</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Frecce, Invio</translation>
    </message>
    <message>
        <source>Move the cursor, and pick the card under it</source>
        <translation>Sposta il cursore e scegli la carta che indica</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drop the selection, or put away a hint or a review</source>
        <translation>Togli la selezione, o chiudi un consiglio o un’analisi</translation>
    </message>
    <message>
        <source>L, or right-drag</source>
        <translation>L, o trascina col tasto destro</translation>
    </message>
    <message>
        <source>Pencil a link to a partner. Press again for the next, or for none</source>
        <translation>Traccia un legame con una compagna. Premi ancora per la successiva, o per nessuna</translation>
    </message>
    <message>
        <source>Move the pencil to a covered card</source>
        <translation>Sposta la matita su una carta coperta</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>A noun: the coach's advice.</extracomment>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Annulla, ripeti</translation>
    </message>
    <message>
        <source>New deal, restart</source>
        <translation>Nuova smazzata, ricomincia</translation>
    </message>
    <message>
        <source>Daily deal, deal by number</source>
        <translation>Sfida del giorno, smazzata per numero</translation>
    </message>
    <message>
        <source>Home, next stop</source>
        <translation>Home, prossima tappa</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>La mappa del Viaggio</translation>
    </message>
    <message>
        <source>Train, progress</source>
        <translation>Allenamento, progressi</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analizza questa partita</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Sinistra, Destra</translation>
    </message>
    <message>
        <source>Step through a review, or through Show Me</source>
        <translation>Scorri passo passo un’analisi o «Mostrami»</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Pag su, Pag giù</translation>
    </message>
    <message>
        <source>In a review, go to a key moment</source>
        <translation>In un’analisi, vai a un momento chiave</translation>
    </message>
</context>
<context>
    <name>HintText</name>
    <message>
        <source>The odds favour {move}, but this stock punishes it.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Le probabilità favoriscono {move}, ma con questo tallone va male.</translation>
    </message>
    <message>
        <source>No move wins: the game was lost at move {number}.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Nessuna mossa vince: la partita è stata persa alla mossa {number}.</translation>
    </message>
    <message>
        <source>The choice hardly matters here.</source>
        <translation>Qui la scelta conta poco.</translation>
    </message>
    <message>
        <source>Pair {card} with {partner}, not {other}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}. {other}: a card's sign.</extracomment>
        <translation>Abbina {card} con {partner}, non con {other}.</translation>
    </message>
    <message>
        <source>{partner} needs it more.</source>
        <extracomment>{partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{partner} ne ha più bisogno.</translation>
    </message>
    <message>
        <source>That wins more often than {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Così si vince più spesso che con {move}.</translation>
    </message>
    <message>
        <source>Avoid {move}: its count is 0, so the stock and the waste need them.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Evita {move}: il suo conto è 0, quindi quelle carte servono al tallone e agli scarti.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} is needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Evita {move}: {card} serve per {partner}.</translation>
    </message>
    <message>
        <source>Avoid {move}: {card} must go with {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Evita {move}: {card} deve andare con {partner}.</translation>
    </message>
    <message>
        <source>The coach could not work this out.</source>
        <translation>Il coach non è riuscito a calcolarlo.</translation>
    </message>
    <message>
        <source>As the cards fell, {move} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Per come sono uscite le carte, vince {move}.</translation>
    </message>
    <message>
        <source>This deal cannot be won, whatever you play.</source>
        <translation>Questa smazzata non si può vincere, comunque tu giochi.</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, by {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>La partita è stata persa alla mossa {number}, con {move}.</translation>
    </message>
    <message>
        <source>The game was lost at move {number} by bad luck: {move} was sound.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>La partita è stata persa alla mossa {number} per sfortuna: {move} era una mossa sensata.</translation>
    </message>
    <message>
        <source>The game was lost at move {number}, when you drew.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>La partita è stata persa alla mossa {number}, quando hai pescato.</translation>
    </message>
    <message>
        <source>{move} broke the count, and lost the game at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>{move} non ha rispettato il conto e ha fatto perdere la partita alla mossa {number}.</translation>
    </message>
    <message>
        <source>Now {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Ora {lock}.</translation>
    </message>
    <message>
        <source>{move} loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} perde con questo tallone.</translation>
    </message>
    <message>
        <source>{move} broke the count: the stock or the waste needed both cards.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} non ha rispettato il conto: entrambe le carte servivano al tallone o agli scarti.</translation>
    </message>
    <message>
        <source>After {move}, {lock}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Dopo {move}, {lock}.</translation>
    </message>
    <message>
        <source>{move} used up {card}, which was needed for {partner}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{move} ha consumato {card}, che serviva per {partner}.</translation>
    </message>
    <message>
        <source>The draw buried {card}, and gave up {run}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>La pescata ha sepolto {card} e ha fatto sfumare {run}.</translation>
    </message>
    <message>
        <source>{move} changed the cards that later passes turn up.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} ha cambiato le carte che escono nei giri successivi.</translation>
    </message>
    <message>
        <source>{move} loses with this stock, and {better} wins.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {better}: a move, as {move}.</extracomment>
        <translation>{move} perde con questo tallone, mentre {better} vince.</translation>
    </message>
    <message>
        <source>Avoid {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Evita {move}.</translation>
    </message>
    <message>
        <source>{move} was sound, but it loses with this stock.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} era una mossa sensata, ma perde con questo tallone.</translation>
    </message>
    <message>
        <source>Pair {first} with {second}.</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>Abbina {first} con {second}.</translation>
    </message>
    <message>
        <source>Remove {king}.</source>
        <extracomment>{king}: a king's sign.</extracomment>
        <translation>Togli {king}.</translation>
    </message>
    <message>
        <source>Draw until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Pesca finché non puoi giocare {move}.</translation>
    </message>
    <message>
        <source>Redeal, and go on until you can play {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Rigira gli scarti e continua finché non puoi giocare {move}.</translation>
    </message>
    <message>
        <source>Redeal.</source>
        <translation>Rigira gli scarti.</translation>
    </message>
    <message>
        <source>Draw.</source>
        <translation>Pesca.</translation>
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
        <translation>Smazzata</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>Won with the coach’s help, or from the moves of a file.</source>
        <translation>Vinta con l’aiuto del coach o con le mosse di un file.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Bloccata</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizzata</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>The deals that you play will be listed here.</source>
        <translation>Qui compariranno le smazzate che giochi.</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Tentativo</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Riprendi</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>R&amp;igioca</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Analisi</translation>
    </message>
    <message numerus="yes">
        <source>Attempt {number}: {result}, %n move(s)</source>
        <extracomment>{number}: a number. {result}: such as Won or Lost.</extracomment>
        <translation>
            <numerusform>Tentativo {number}: {result}, %n mossa</numerusform>
            <numerusform>Tentativo {number}: {result}, %n mosse</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePresenter</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Home</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n domanda</numerusform>
            <numerusform>%n domande</numerusform>
        </translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>Allenamento</translation>
    </message>
    <message numerus="yes">
        <source>{questions}, %n from your own games</source>
        <extracomment>{questions}: a text such as “8 questions”.</extracomment>
        <translation>
            <numerusform>{questions}, %n dalle tue partite</numerusform>
            <numerusform>{questions}, %n dalle tue partite</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {questions} answered</source>
        <extracomment>{done}: a number. {questions}: a text such as “8 questions”.</extracomment>
        <translation>Sei a {done} su {questions}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Done for today</source>
        <translation>Fatto, per oggi</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>Allenati ancora</translation>
    </message>
    <message>
        <source>Train today: {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Allenamento di oggi: {game}</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <extracomment>{won}: a number.</extracomment>
        <translation>
            <numerusform>{won} su %n trofeo</numerusform>
            <numerusform>{won} su %n trofei</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Your way so far</source>
        <translation>Il tuo percorso finora</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>One pass</source>
        <translation>Un giro</translation>
    </message>
    <message>
        <source>The waste is never turned over.</source>
        <translation>Gli scarti non si rigirano mai.</translation>
    </message>
    <message>
        <source>Two passes</source>
        <translation>Due giri</translation>
    </message>
    <message>
        <source>You may turn the waste over once.</source>
        <translation>Puoi rigirare gli scarti una volta.</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Tre giri</translation>
    </message>
    <message>
        <source>You may turn the waste over twice, as is standard.</source>
        <translation>Puoi rigirare gli scarti due volte, come di norma.</translation>
    </message>
    <message>
        <source>Endless passes</source>
        <translation>Giri infiniti</translation>
    </message>
    <message>
        <source>You may turn the waste over as often as you like.</source>
        <translation>Puoi rigirare gli scarti quante volte vuoi.</translation>
    </message>
    <message>
        <source>All 52 cards</source>
        <translation>Tutte le carte</translation>
    </message>
    <message>
        <source>To win, clear the stock and the waste as well as the pyramid.</source>
        <translation>Per vincere, oltre alla piramide svuota anche il tallone e gli scarti.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sovrapposte</translation>
    </message>
    <message>
        <source>A free card may also pair with a card that it alone covers.</source>
        <translation>Una carta libera può abbinarsi anche a una carta coperta solo da lei.</translation>
    </message>
    <message>
        <source>Open stock</source>
        <translation>Tallone a vista</translation>
    </message>
    <message>
        <source>The stock lies face up, in its order. With nothing hidden, there is no luck.</source>
        <translation>Il tallone è a faccia in su, nel suo ordine. Nulla è nascosto, quindi la fortuna non conta.</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House Rules of {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Regole della casa di {game}</translation>
    </message>
    <message>
        <source>Each set of rules has its own statistics. Daily deals, the Journey and Train keep the standard rules.</source>
        <translation>Ogni insieme di regole ha le sue statistiche. Le sfide del giorno, il Viaggio e l’Allenamento usano le regole standard.</translation>
    </message>
    <message>
        <source>New Deal picks one of those, unless you choose Any deal.</source>
        <translation>«Nuova smazzata» ne sceglie una tra queste, a meno che il livello sia «Casuale».</translation>
    </message>
    <message>
        <source>New Deal</source>
        <translation>Nuova smazzata</translation>
    </message>
    <message>
        <source>Standard Rules</source>
        <translation>Regole standard</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffle(s) in 100 can be won.</source>
        <translation>
            <numerusform>Si può vincere %n smazzata su 100.</numerusform>
            <numerusform>Si possono vincere %n smazzate su 100.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>English</source>
        <extracomment>The name that NSIS gives your language, such as German or SimpChinese. If it has none, keep English.</extracomment>
        <translation>Italian</translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message>
        <source>Continue Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Continua la tappa {number}</translation>
    </message>
    <message>
        <source>Play Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Gioca la tappa {number}</translation>
    </message>
    <message>
        <source>Play the Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Inizia la lezione</translation>
    </message>
    <message>
        <source>Stop {number}</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {number}: a number.</extracomment>
        <translation>Tappa {number}</translation>
    </message>
    <message>
        <source>Next Stop</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Prossima tappa</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game.</extracomment>
        <translation>Prossima lezione</translation>
    </message>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {stars}: a number of stars, or a row of them.</extracomment>
        <translation>
            <numerusform>{stars} su %n stella</numerusform>
            <numerusform>{stars} su %n stelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {won}: a number.</extracomment>
        <translation>
            <numerusform>{won} su %n tappa vinta</numerusform>
            <numerusform>{won} su %n tappe vinte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTile</name>
    <message>
        <source>The Journey</source>
        <translation>Il Viaggio</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Capitolo {number}</translation>
    </message>
    <message>
        <source>You have won every stop</source>
        <translation>Hai vinto tutte le tappe</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>Mappa</translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s) to go</source>
        <translation>
            <numerusform>Manca %n tappa</numerusform>
            <numerusform>Mancano %n tappe</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Italiano</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Something went wrong in Links Solitaire.</source>
        <translation>Qualcosa è andato storto in Links Solitaire.</translation>
    </message>
    <message>
        <source>Your moves are kept. The details are in {path}.</source>
        <extracomment>{path}: a file's path.</extracomment>
        <translation>Le tue mosse sono al sicuro. I dettagli sono in {path}.</translation>
    </message>
    <message>
        <source>Links Solitaire has been updated.</source>
        <translation>Links Solitaire è stato aggiornato.</translation>
    </message>
    <message>
        <source>Restart it to use the new version. Your game is kept.</source>
        <translation>Riavvialo per usare la nuova versione. La tua partita resta salvata.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Riavvia ora</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Più tardi</translation>
    </message>
    <message>
        <source>This one opens as soon as you have.</source>
        <extracomment>As soon as you have closed the older window.</extracomment>
        <translation>Questa si aprirà subito dopo.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>The bright card at the end of each pile is free. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La carta chiara alla fine di ogni colonna è libera. Due carte libere che fanno 13 escono insieme: fai clic sul 6, poi sul 7.</translation>
    </message>
    <message>
        <source>A king is worth 13 alone. One click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Un re vale 13 da solo. Basta un clic per toglierlo.</translation>
    </message>
    <message>
        <source>The face-down cards are the stock, and you go through it only once. Click it to turn a card onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le carte a faccia in giù sono il tallone, che si scorre una volta sola. Fai clic sul tallone per girare una carta sugli scarti.</translation>
    </message>
    <message>
        <source>The top card of the waste is free too. Drag the 8 onto the 5.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Anche la carta in cima agli scarti è libera. Trascina l’8 sul 5.</translation>
    </message>
    <message>
        <source>Now the idea that wins games. The count, below, is how many pairs the piles can spare. For 4 + 9 it is 0: the stock needs both. So draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ecco il segreto per vincere. Il conto, qui sotto, dice quante coppie puoi fare tra le colonne. Per 4 + 9 è 0: al tallone servono entrambe le carte. Quindi pesca.</translation>
    </message>
    <message>
        <source>A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Una carta pescata si abbina solo alle carte delle colonne. A questo 9 serve il 4 che hai tenuto.</translation>
    </message>
    <message>
        <source>And this 4 needs the 9 that you kept.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>E a questo 4 serve il 9 che hai tenuto.</translation>
    </message>
    <message>
        <source>The count shows 1 for A + Q, so this pair is yours to make inside the piles. An ace is 1 and a queen is 12.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il conto segna 1 per A + Q, quindi puoi fare questa coppia tra le colonne. L’asso vale 1 e la donna 12.</translation>
    </message>
    <message>
        <source>Which partner you take often decides the game. Nothing pairs yet, so draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La scelta della compagna spesso decide la partita. Non ci sono ancora coppie, quindi pesca.</translation>
    </message>
    <message>
        <source>This 8 can take either 5. One covers nothing, and the other covers two cards. Take the 5 from the taller pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Questo 8 può prendere l’uno o l’altro 5. Uno non copre nulla, l’altro copre due carte. Prendi il 5 della colonna più alta.</translation>
    </message>
    <message>
        <source>The lone 5 is in nobody’s way, so it can wait. Draw again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 5 isolato non dà fastidio, quindi può aspettare. Pesca ancora.</translation>
    </message>
    <message>
        <source>Your turn. Two queens are free for this ace. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Ci sono due donne libere per questo asso. Quale deve uscire?</translation>
    </message>
    <message>
        <source>Yes: that freed the 4, just what the 9 was waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: hai liberato il 4, proprio quello che il 9 aspettava.</translation>
    </message>
    <message>
        <source>Tall piles first, lone cards last.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prima le colonne alte, per ultime le carte isolate.</translation>
    </message>
    <message>
        <source>Always ask what the waste will need next.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Chiediti sempre che cosa servirà agli scarti.</translation>
    </message>
    <message>
        <source>Your turn. This 5 needs the buried 8. A pair that digs toward it is worth making now, and any other can wait.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. A questo 5 serve l’8 sepolto. Una coppia che aiuta a liberarlo va fatta ora, le altre possono aspettare.</translation>
    </message>
    <message>
        <source>The commonest dead end is two cards that each lie on what the other needs. First, pair the 6 and the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il vicolo cieco più comune: due carte che coprono ciascuna ciò che serve all’altra. Per prima cosa, abbina il 6 e il 7.</translation>
    </message>
    <message>
        <source>Your turn. This queen can take either ace. The other ace must wait for the Q♥, under the 6♦. Which ace cannot wait?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Questa donna può prendere l’uno o l’altro asso. Quello che resta dovrà aspettare la Q♥, sotto il 6♦. Quale asso non può aspettare?</translation>
    </message>
    <message>
        <source>Your turn. Three pairs are free. Play the one that leaves no cards blocking each other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Tre coppie sono libere. Gioca quella che non lascia carte a bloccarsi a vicenda.</translation>
    </message>
    <message>
        <source>Before each pair, look at the cards that will stay.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prima di ogni coppia, guarda le carte che resteranno.</translation>
    </message>
    <message>
        <source>That was four rules in one small game.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Quattro regole in una sola piccola partita.</translation>
    </message>
    <message>
        <source>A card can never pair with one in its own pile. That can matter more than height. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Una carta non si abbina mai a una della sua colonna. Questo può contare più dell’altezza. Pesca.</translation>
    </message>
    <message>
        <source>The 3♠ lies on the only other 10, so the 10 in the waste is its last chance. Pair them, though its pile is shorter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 3♠ copre l’unico altro 10, quindi il 10 degli scarti è la sua ultima occasione. Abbinali, anche se la sua colonna è più bassa.</translation>
    </message>
    <message>
        <source>Your turn. This 7 can take either 6. Find the other 7 before you choose.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Questo 7 può prendere l’uno o l’altro 6. Trova l’altro 7 prima di scegliere.</translation>
    </message>
    <message>
        <source>Yes: that 6 lay on the only other 7. Now this 7 takes the other 6.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: quel 6 copriva l’unico altro 7. Ora questo 7 prende l’altro 6.</translation>
    </message>
    <message>
        <source>Every card in the waste must leave too, and each draw buries it deeper. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Devono uscire anche tutte le carte degli scarti, e ogni pescata le seppellisce di più. Pesca.</translation>
    </message>
    <message>
        <source>This 9 needs the 4, which lies under a jack. Nothing can move that jack yet, so remember the 9 and draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>A questo 9 serve il 4, che è sotto un fante. Per ora quel fante non può uscire: ricordati del 9 e pesca.</translation>
    </message>
    <message>
        <source>Your turn. This 2 can take either jack. Think of the card that waits under the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Questo 2 può prendere l’uno o l’altro fante. Pensa alla carta che aspetta sotto il 2.</translation>
    </message>
    <message>
        <source>Yes: you dug out the 4 just as the 9 came back. Pair them.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: hai tirato fuori il 4 proprio mentre tornava il 9. Abbinali.</translation>
    </message>
    <message>
        <source>The waste is empty again, so a draw buries nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Gli scarti sono di nuovo vuoti, quindi pescare non seppellisce nulla.</translation>
    </message>
    <message>
        <source>The 5 finds its 8 free, thanks to your digging.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 5 trova libero il suo 8, perché hai scavato.</translation>
    </message>
    <message>
        <source>The count allows this 4 and 9, but a 9 in the stock may need that 4. A draw never covers a pile card, so the pair can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il conto permette questo 4 con questo 9, ma quel 4 può servire a un 9 del tallone. Pescare non copre mai le colonne, quindi la coppia può aspettare. Pesca.</translation>
    </message>
    <message>
        <source>Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you kept free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: quella coppia non portava all’8. Ed ecco il 9 del tallone, per il 4 che hai tenuto libero.</translation>
    </message>
    <message>
        <source>That frees the 8 for the 5 in the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Così si libera l’8 per il 5 degli scarti.</translation>
    </message>
    <message>
        <source>The 9 that waited takes the other 4. Waiting cost you nothing.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 9 che ha aspettato prende l’altro 4. Aspettare non ti è costato nulla.</translation>
    </message>
    <message>
        <source>The 7♦ lies on the 5♦, and the 8♣ lies on the last 6. Give the 5♣ the 8♣ now, or each will wait for the other for ever.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 7♦ copre il 5♦, e l’8♣ copre l’ultimo 6. Dai subito l’8♣ al 5♣, o si aspetteranno a vicenda per sempre.</translation>
    </message>
    <message>
        <source>Yes. The 7 and the 6 are free.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì. Il 7 e il 6 sono liberi.</translation>
    </message>
    <message>
        <source>Yes. That freed the queen for the last ace.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì. Hai liberato la donna per l’ultimo asso.</translation>
    </message>
    <message>
        <source>Your turn. The free 9 can take either 4. Which must go first?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Il 9 libero può prendere l’uno o l’altro 4. Quale deve uscire per primo?</translation>
    </message>
    <message>
        <source>Yes: that 4 lay on the 2 that the jack needs. Now pair the 2 and the jack.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: quel 4 copriva il 2 che serve al fante. Ora abbina il 2 e il fante.</translation>
    </message>
    <message>
        <source>A real game never says which rule it needs. Your turn: this 5 can take either 8.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Una vera partita non dice mai quale regola serve. Tocca a te: questo 5 può prendere l’uno o l’altro 8.</translation>
    </message>
    <message>
        <source>Yes: the taller pile. Now the 4 and the 9, which nothing else needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: la colonna più alta. Ora il 4 e il 9, che non servono a nessun altro.</translation>
    </message>
    <message>
        <source>The stock holds an ace, so this ace and queen can wait. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Nel tallone c’è un asso, quindi questo asso e questa donna possono aspettare. Pesca.</translation>
    </message>
    <message>
        <source>Your turn. The queen can take either ace. Find the other queen first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. La donna può prendere l’uno o l’altro asso. Prima trova l’altra donna.</translation>
    </message>
    <message>
        <source>Yes: that ace lay on its last partner. Your turn again: pair, or draw?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: quell’asso copriva la sua ultima compagna. Tocca ancora a te: abbini o peschi?</translation>
    </message>
    <message>
        <source>Yes: the count was 0, as the stock needs them both. Here is its 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: il conto era 0, perché al tallone servono entrambe. Ecco il suo 7.</translation>
    </message>
    <message>
        <source>Keep the count</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tieni il conto</translation>
    </message>
    <message>
        <source>Choose the partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Scegli la compagna</translation>
    </message>
    <message>
        <source>Save the last partner</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Conserva l’ultima compagna</translation>
    </message>
    <message>
        <source>Dig for the waste</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Scava per gli scarti</translation>
    </message>
    <message>
        <source>Keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tieni libere le carte</translation>
    </message>
    <message>
        <source>See the lock coming</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prevedi il blocco</translation>
    </message>
    <message>
        <source>All together</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tutto insieme</translation>
    </message>
    <message>
        <source>Look at the waste first</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Guarda prima gli scarti</translation>
    </message>
    <message>
        <source>Look under the cards</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Guarda sotto le carte</translation>
    </message>
    <message>
        <source>Save it for the stock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tienila per il tallone</translation>
    </message>
    <message>
        <source>See who needs it most</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Guarda a chi serve di più</translation>
    </message>
    <message>
        <source>Dig, and keep cards free</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Scava e tieni libere le carte</translation>
    </message>
    <message>
        <source>Pair two pile cards only when their count is above 0. Look at the waste first: its card needs no count.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Abbina due carte delle colonne solo se il loro conto è maggiore di 0. Guarda prima gli scarti: per la loro carta il conto non vale.</translation>
    </message>
    <message>
        <source>With nothing else to go by, take the pair with the most cards under it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>In mancanza di altri indizi, prendi la coppia che ha più carte sotto.</translation>
    </message>
    <message>
        <source>Never leave a card with no partner outside its own pile.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Non lasciare mai una carta senza compagne fuori dalla sua colonna.</translation>
    </message>
    <message>
        <source>Never leave two cards that each cover every partner of the other.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Non lasciare mai due carte a coprire ciascuna tutte le compagne dell’altra.</translation>
    </message>
    <message>
        <source>Free the card that another is waiting for.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Libera la carta che un’altra sta aspettando.</translation>
    </message>
    <message>
        <source>Keep a card that the stock needs, if no other of its rank is in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tieni la carta che serve al tallone, se non ce n’è un’altra dello stesso valore a portata.</translation>
    </message>
    <message>
        <source>Give a card to the partner that has no other in reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Dai la carta alla compagna che non ne ha altre a portata.</translation>
    </message>
    <message>
        <source>Dig toward a partner for the next card in the waste. Between piles of the same height, take from the one that holds it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Scava verso una compagna per la prossima carta degli scarti. Tra colonne della stessa altezza, prendi da quella che la contiene.</translation>
    </message>
    <message>
        <source>Leave two pile cards free while the stock holds a partner for either, unless pairing them digs for the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Lascia libere due carte delle colonne finché il tallone ha una compagna per una delle due, a meno che abbinarle non serva a scavare per gli scarti.</translation>
    </message>
    <message>
        <source>Check the count, then the partners that stay behind, and only then take the tallest pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Controlla il conto, poi le compagne che restano, e solo allora prendi la coppia delle colonne più alte.</translation>
    </message>
    <message>
        <source>Pair the waste’s card while you can: it may soon be buried.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Abbina la carta degli scarti finché puoi: presto potrebbe finire sepolta.</translation>
    </message>
    <message>
        <source>They do add up to 13. But this deal’s stock has a 4 and a 9, which need these two as partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Fanno 13, è vero. Ma in questo tallone ci sono un 4 e un 9, che hanno bisogno di queste due compagne.</translation>
    </message>
    <message>
        <source>Their count is 0: the stock needs them both.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il loro conto è 0: al tallone servono entrambe.</translation>
    </message>
    <message>
        <source>That would leave {card} on its last partner, and neither could ever go.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Così {card} resterebbe sulla sua ultima compagna, e nessuna delle due potrebbe più uscire.</translation>
    </message>
    <message>
        <source>Then {cards} would each lie on what the other needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Così {cards} coprirebbero ciascuna ciò che serve all’altra.</translation>
    </message>
    <message>
        <source>The stock’s 9 would then have to wait for the 4♦, which is under two cards.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 9 del tallone dovrebbe poi aspettare il 4♦, che è sotto due carte.</translation>
    </message>
    <message>
        <source>The 5♣ covers nothing. The 5♥ would stay, and shut two cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 5♣ non copre nulla. Il 5♥ resterebbe lì, a bloccare due carte.</translation>
    </message>
    <message>
        <source>The Q♥ covers nothing. The Q♦ would stay on the 4, which the 9 needs.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La Q♥ non copre nulla. La Q♦ resterebbe sul 4, che serve al 9.</translation>
    </message>
    <message>
        <source>The J♣ would stay on the 4, and the next draw could bury the 9 for good.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il J♣ resterebbe sul 4, e la prossima pescata potrebbe seppellire il 9 per sempre.</translation>
    </message>
    <message>
        <source>A draw could bury the 2 and the 9 for good, and both can leave now.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Pescare potrebbe seppellire per sempre il 2 e il 9, che ora possono uscire entrambi.</translation>
    </message>
    <message>
        <source>One jack would have to wait for the 2♣, lying on what must free it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Un fante dovrebbe aspettare il 2♣, coprendo proprio la carta che deve liberarlo.</translation>
    </message>
    <message>
        <source>The 8♦ covers nothing, and the 8♠ shuts three cards in.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>L’8♦ non copre nulla, mentre l’8♠ blocca tre carte.</translation>
    </message>
    <message>
        <source>The 9♥ would stay on the 5, with no 4 that it could reach.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 9♥ resterebbe sul 5, senza nessun 4 a portata.</translation>
    </message>
    <message>
        <source>Clear the pyramid</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Smonta la piramide</translation>
    </message>
    <message>
        <source>Take the best pair</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prendi la coppia migliore</translation>
    </message>
    <message>
        <source>Count the partners</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Conta le compagne</translation>
    </message>
    <message>
        <source>Go round again</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Fai un altro giro</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. Each card that you take from the waste changes what the next pass turns up.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Deve sparire solo la piramide. Ogni carta che togli dagli scarti cambia ciò che esce al giro dopo.</translation>
    </message>
    <message>
        <source>Only the pyramid has to go. You may go through the stock three times.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Deve sparire solo la piramide. Puoi scorrere il tallone tre volte.</translation>
    </message>
    <message>
        <source>Never take a card that a pyramid card needs as its last partner. Cards that cover each other cannot pair.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Non prendere mai l’ultima compagna di una carta della piramide. Due carte non si abbinano se una copre l’altra.</translation>
    </message>
    <message>
        <source>A pair of two pyramid cards is best, then the card that covers the most others. If nothing else pairs, pair the stock with the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>La coppia migliore ha due carte della piramide; poi viene la carta che ne copre di più. Se non c’è altro, abbina il tallone agli scarti.</translation>
    </message>
    <message>
        <source>Two cards of one rank need two partners that neither lies on. Count those before you take one.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>A due carte dello stesso valore servono due compagne non coperte da nessuna delle due. Contale prima di prenderne una.</translation>
    </message>
    <message>
        <source>Take a safe pair when it comes: it may not come again.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prendi una coppia sicura quando capita: potrebbe non tornare.</translation>
    </message>
    <message>
        <source>Another pair takes two cards from the pyramid at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Un’altra coppia toglie due carte della piramide in una volta.</translation>
    </message>
    <message>
        <source>Another pair does more to open up the pyramid.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Un’altra coppia apre di più la piramide.</translation>
    </message>
    <message>
        <source>A card is free when nothing lies on it. Two free cards that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Una carta è libera quando nulla la copre. Due carte libere che fanno 13 escono insieme: fai clic sul 6, poi sul 7.</translation>
    </message>
    <message>
        <source>The top card of the stock is free too. A jack is 11: pair it with the stock’s 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Anche la prima carta del tallone è libera. Il fante vale 11: abbinalo al 2 del tallone.</translation>
    </message>
    <message>
        <source>This 8 needs the 5, which is still covered. Press Draw to move the 8 to the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>A questo 8 serve il 5, che è ancora coperto. Premi «Pesca» per spostare l’8 sugli scarti.</translation>
    </message>
    <message>
        <source>Your turn. The stock’s 6 could take the 7♥. Look at the other 7 first.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Il 6 del tallone potrebbe prendere il 7♥. Prima guarda l’altro 7.</translation>
    </message>
    <message>
        <source>With no other pair, take the stock’s card with the waste’s.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Se non ci sono altre coppie, abbina la carta del tallone a quella degli scarti.</translation>
    </message>
    <message>
        <source>The 10♣ lies on five cards, and the 10♦ on only two. Take the 10♣.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 10♣ copre cinque carte, il 10♦ solo due. Prendi il 10♣.</translation>
    </message>
    <message>
        <source>The cards left in the stock do not matter.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le carte rimaste nel tallone non contano.</translation>
    </message>
    <message>
        <source>The top of the waste is free too, and can even pair with the stock. Take the 10 and the 3.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Anche la carta in cima agli scarti è libera, e può perfino abbinarsi a quella del tallone. Prendi il 10 e il 3.</translation>
    </message>
    <message>
        <source>Nothing else pairs, so press Draw. It turns three cards onto the waste.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Non ci sono altre coppie, quindi premi «Pesca»: tre carte passano sugli scarti.</translation>
    </message>
    <message>
        <source>Only the top one of the three is free. A jack is 11: pair it with this 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Delle tre, solo quella in cima è libera. Il fante vale 11: abbinalo a questo 2.</translation>
    </message>
    <message>
        <source>The 9 needs a 4. Draw the next three.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Al 9 serve un 4. Pesca le prossime tre.</translation>
    </message>
    <message>
        <source>There is the 4, but under two cards. Press Redeal to turn the waste over. You may do that as often as you like.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Ecco il 4, ma è sotto due carte. Premi «Rigira» per capovolgere gli scarti. Puoi farlo quante volte vuoi.</translation>
    </message>
    <message>
        <source>The cards come in the same order, but with the 2 gone they fall into new threes. Draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Le carte escono nello stesso ordine, ma senza il 2 formano nuovi gruppi di tre. Pesca.</translation>
    </message>
    <message>
        <source>This time the 4 is on top. Pair it with the 9.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Stavolta il 4 è in cima. Abbinalo al 9.</translation>
    </message>
    <message>
        <source>The 9♣ can take either 4. But the 4♠ lies on the only other 9, and can never pair with it. The 9♣ is its last chance.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 9♣ può prendere l’uno o l’altro 4. Ma il 4♠ copre l’unico altro 9 e non potrà mai abbinarsi a lui. Il 9♣ è la sua ultima occasione.</translation>
    </message>
    <message>
        <source>Yes: the 7♣ lies on the only other 6, so the 6♠ must wait for it. Now take the queen off it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: il 7♣ copre l’unico altro 6, quindi il 6♠ deve aspettarlo. Ora togli la donna che lo copre.</translation>
    </message>
    <message>
        <source>Before each pair, check that the cards left behind still have partners.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Prima di ogni coppia, controlla che le carte rimaste abbiano ancora una compagna.</translation>
    </message>
    <message>
        <source>The 5 can take either 8. Choose the one in the pyramid: then two of its cards leave at once.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il 5 può prendere l’uno o l’altro 8. Scegli quello della piramide: così ne escono due carte in una volta.</translation>
    </message>
    <message>
        <source>Your turn. Two aces are free for the queen. Which one should go?</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Ci sono due assi liberi per la donna. Quale deve uscire?</translation>
    </message>
    <message>
        <source>Yes: two pyramid cards in one move. Now draw.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì: due carte della piramide in una mossa. Ora pesca.</translation>
    </message>
    <message>
        <source>Race the clock</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Corri contro il tempo</translation>
    </message>
    <message>
        <source>No move is wrong here. Find the pairs, and race the clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Qui nessuna mossa è sbagliata. Trova le coppie e corri contro il tempo.</translation>
    </message>
    <message>
        <source>All ten cards are free. Two that add up to 13 leave together: click the 6, then the 7.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tutte e dieci le carte sono libere. Due che fanno 13 escono insieme: fai clic sul 6, poi sul 7.</translation>
    </message>
    <message>
        <source>The stock has filled the spaces by itself. A king is worth 13 alone: one click removes it.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il tallone ha riempito gli spazi da sé. Un re vale 13 da solo: basta un clic per toglierlo.</translation>
    </message>
    <message>
        <source>A jack is 11, a queen 12 and an ace 1. Drag the jack onto the 2.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Il fante vale 11, la donna 12 e l’asso 1. Trascina il fante sul 2.</translation>
    </message>
    <message>
        <source>Your turn. Take any pair or king: the order never matters.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Tocca a te. Prendi una coppia o un re qualsiasi: l’ordine non conta mai.</translation>
    </message>
    <message>
        <source>Yes. A real game has all 52 cards, and a clock.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Sì. Una vera partita ha tutte le 52 carte e un cronometro.</translation>
    </message>
    <message>
        <source>To be quick, look first for the partner of each new card.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Per fare in fretta, cerca prima la compagna di ogni nuova carta.</translation>
    </message>
    <message>
        <source>You win when every card is gone.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Vinci quando hai tolto tutte le carte.</translation>
    </message>
    <message>
        <source>That is legal too, but the lesson goes another way.</source>
        <extracomment>Write a card's sign with your language's letter, as D♥ for Q♥.</extracomment>
        <translation>Anche questa è valida, ma seguiamo la lezione.</translation>
    </message>
</context>
<context>
    <name>LessonPresenter</name>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Play a Deal</source>
        <translation>Gioca una smazzata</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Lesson learned</source>
        <translation>Lezione imparata</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Non quella</translation>
    </message>
    <message>
        <source>{theme} · step {number} of {total}</source>
        <extracomment>{theme}: a lesson's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{theme} · passo {number} di {total}</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>A plain shuffle, which may be impossible</source>
        <translation>Una smazzata a caso, che può essere impossibile</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Forgiving: most sensible lines win</source>
        <translation>Perdona gli errori: giocando con criterio si vince quasi sempre</translation>
    </message>
    <message>
        <source>Following the count usually wins</source>
        <translation>Seguendo il conto di solito si vince</translation>
    </message>
    <message>
        <source>The count is not enough: look ahead</source>
        <translation>Il conto non basta: pensa alle mosse successive</translation>
    </message>
    <message>
        <source>The count almost never wins it, but good play does</source>
        <translation>Col solo conto non si vince quasi mai, giocando bene sì</translation>
    </message>
    <message>
        <source>Casual player</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Counting player</source>
        <translation>Giocatore che conta</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Studente</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
</context>
<context>
    <name>Locks</name>
    <message>
        <source>the piles hold only {partners} for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {partners}: one or more cards' signs. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>le colonne hanno solo {partners} per {cards}</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards} in the stock</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>nelle colonne non restano compagne per {cards} nel tallone</translation>
    </message>
    <message>
        <source>the piles have no partner left for {cards}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>nelle colonne non restano compagne per {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lies on its last partner(s), {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>
            <numerusform>{cards} copre la sua ultima compagna, {partners}</numerusform>
            <numerusform>{cards} copre le sue ultime compagne, {partners}</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} is in the same pile as its last partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} è nella stessa colonna delle sue ultime compagne, {partners}</translation>
    </message>
    <message>
        <source>every {wanted} that is left lies under some {rank}: {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {wanted}: the sign of the rank that is needed as a partner. {rank}: a rank's sign, such as Q or 9, which takes no ending. {partners}: one or more cards' signs.</extracomment>
        <translation>ogni carta rimasta di valore {wanted} è sotto una di valore {rank}: {partners}</translation>
    </message>
    <message>
        <source>{cards} lie on {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards} coprono {partners} e hanno solo {others} da spartirsi</translation>
    </message>
    <message>
        <source>{cards} each lie on what the other needs</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards} coprono ciascuna ciò che serve all’altra</translation>
    </message>
    <message>
        <source>{first} must wait for {rest} to leave, yet lies on {theirs}, which they need</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {first}: the first of two: a card's sign, a move, a number or a rule's name. {rest}: one or more cards' signs. {theirs}: one or more cards' signs.</extracomment>
        <translation>{first} deve aspettare l’uscita di {rest}, ma copre proprio ciò che serve per ottenerla: {theirs}</translation>
    </message>
    <message>
        <source>{cards} lie on every partner that any of them could have</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{cards} coprono tutte le compagne che potrebbero avere</translation>
    </message>
    <message>
        <source>{lock} (an overlap reaches only one row)</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>{lock} (la sovrapposizione vale solo tra file vicine)</translation>
    </message>
    <message>
        <source>{cards} lie on or under {partners}, and have only {others} to share</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs. {others}: one or more cards' signs.</extracomment>
        <translation>{cards} sono sopra o sotto {partners} e hanno solo {others} da spartirsi</translation>
    </message>
    <message>
        <source>{cards} lies under its last partner, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} è sotto la sua ultima compagna, {partners}</translation>
    </message>
    <message>
        <source>{cards} lies on or under all its partners, {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>{cards} è sopra o sotto tutte le sue compagne, {partners}</translation>
    </message>
</context>
<context>
    <name>MapPresenter</name>
    <message>
        <source>The Journey</source>
        <translation>Il Viaggio</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>The Journey</source>
        <translation>Il Viaggio</translation>
    </message>
    <message>
        <source>The Journey’s map</source>
        <translation>La mappa del Viaggio</translation>
    </message>
    <message>
        <source>{prize} is now in use.</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Ora in uso: {prize}.</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>A link joins two face-up cards that add up to 13.</source>
        <translation>Un legame unisce due carte a faccia in su che fanno 13.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>One-Minute Lesson</source>
        <translation>Lezione di un minuto</translation>
    </message>
    <message>
        <source>Just Play</source>
        <translation>Gioca subito</translation>
    </message>
    <message>
        <source>Pair the free cards that add up to 13.</source>
        <translation>Abbina le carte libere che fanno 13.</translation>
    </message>
    <message>
        <source>Welcome to Links Solitaire</source>
        <translation>Ti diamo il benvenuto in Links Solitaire</translation>
    </message>
    <message>
        <source>Welcome to {game}</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Ti diamo il benvenuto in {game}</translation>
    </message>
    <message>
        <source>Your note on {card} is erased.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>La tua nota su {card} è stata cancellata.</translation>
    </message>
    <message>
        <source>Your note: {card} goes with {partner}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>La tua nota: {card} va con {partner}.</translation>
    </message>
    <message>
        <source>The pencil is on {card}. L links it.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>La matita è su {card}. Premi L per un legame.</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>The moves and their grades</source>
        <translation>Le mosse e i loro giudizi</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>Sfortuna</translation>
    </message>
    <message>
        <source>lost here</source>
        <translation>persa qui</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>turning the waste over</source>
        <extracomment>As “drawing”, for the redeal.</extracomment>
        <translation>«Rigira»</translation>
    </message>
    <message>
        <source>drawing</source>
        <extracomment>The move of drawing a card, where a sentence has {move}. Choose a form that needs no ending, in quotes if need be.</extracomment>
        <translation>«Pesca»</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Risolvibile</translation>
    </message>
    <message>
        <source>Any deal</source>
        <extracomment>A level: a plain shuffle, which may be impossible.</extracomment>
        <translation>Casuale</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The calendar's title. {month}: the month's name as it stands alone. {year}: a number.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Daily deal, {date}</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Sfida del giorno, {date}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Smazzata {number}</translation>
    </message>
    <message>
        <source>Custom deal</source>
        <translation>Smazzata personalizzata</translation>
    </message>
    <message>
        <source>{value}%</source>
        <extracomment>{value}: a number.</extracomment>
        <translation>{value}%</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Vinta con aiuto</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Impossibile</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Non finita</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>Rigira</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Pesca</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>after the king</source>
        <translation>dopo il re</translation>
    </message>
    <message>
        <source>played</source>
        <translation>giocata</translation>
    </message>
    <message>
        <source>{move}: {chance}</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {chance}: a percentage.</extracomment>
        <translation>{move}: {chance}</translation>
    </message>
    <message>
        <source>Try this move</source>
        <translation>Prova questa mossa</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Won at the first try</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Vinta al primo tentativo</translation>
    </message>
    <message>
        <source>A first try is lost if you get stuck, give up a lost game or ask for the solution.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Un primo tentativo è perso se ti blocchi, abbandoni una partita persa o chiedi la soluzione.</translation>
    </message>
    <message>
        <source>in a row with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>di fila senza aiuto</translation>
    </message>
    <message>
        <source>in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>di fila</translation>
    </message>
    <message>
        <source>{streak}, best {best}</source>
        <extracomment>A text in lower case is the caption under a figure. {streak}: a text such as “in a row”. {best}: the best figure, such as 62%.</extracomment>
        <translation>{streak}, record {best}</translation>
    </message>
    <message>
        <source>best score with no help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>miglior punteggio senza aiuto</translation>
    </message>
    <message>
        <source>best score</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>miglior punteggio</translation>
    </message>
    <message numerus="yes">
        <source>played</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>giocata</numerusform>
            <numerusform>giocate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>vinta</numerusform>
            <numerusform>vinte</numerusform>
        </translation>
    </message>
    <message>
        <source>best time</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>miglior tempo</translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>Per la tua valutazione serve ancora %n partita.</numerusform>
            <numerusform>Per la tua valutazione servono ancora %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Working out your rating…</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Calcolo della tua valutazione…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <extracomment>A text in lower case is the caption under a figure. {date}: a whole date in the locale's long form.</extracomment>
        <translation>
            <numerusform>La tua ultima smazzata (%n); inizio della linea: {date}.</numerusform>
            <numerusform>Le tue ultime %n smazzate; inizio della linea: {date}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln vinta senza aiuto</numerusform>
            <numerusform>%Ln vinte senza aiuto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln vinta con aiuto</numerusform>
            <numerusform>%Ln vinte con aiuto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln persa</numerusform>
            <numerusform>%Ln perse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln bloccata</numerusform>
            <numerusform>%Ln bloccate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln non finita</numerusform>
            <numerusform>%Ln non finite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln impossibile</numerusform>
            <numerusform>%Ln impossibili</numerusform>
        </translation>
    </message>
    <message>
        <source>Each deal counts once, as won if you ever won it.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Ogni smazzata conta una volta sola, come vinta se l’hai vinta almeno una volta.</translation>
    </message>
    <message>
        <source>Your progress starts with one deal</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>I tuoi progressi iniziano con una smazzata</translation>
    </message>
    <message>
        <source>Wins and best times gather here. The Journey and Train do not count.</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Qui si raccolgono vittorie e tempi migliori. Il Viaggio e l’Allenamento non contano.</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A text in lower case is the caption under a figure. A button: go and play.</extracomment>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>Card Game</source>
        <translation>Gioco di carte</translation>
    </message>
    <message>
        <source>Pair free cards that add up to 13</source>
        <translation>Abbina le carte libere che fanno 13</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;thirteen;pyramid;</source>
        <extracomment>Words to find the game by, each ended by a semicolon.</extracomment>
        <translation>solitario;pazienza;carte;tredici;piramide;</translation>
    </message>
    <message>
        <source>Daily Deal</source>
        <translation>Sfida del giorno</translation>
    </message>
    <message>
        <source>A pairing solitaire that deals games you can win. Follow the Journey or play the daily deal, and let the coach show you where a game turned.</source>
        <translation>Un solitario di coppie con smazzate che puoi vincere. Segui il Viaggio o gioca la sfida del giorno, e lascia che il coach ti mostri dove si è decisa la partita.</translation>
    </message>
    <message>
        <source>Links Solitaire game</source>
        <translation>Partita di Links Solitaire</translation>
    </message>
    <message>
        <source>Add a shortcut to the desktop</source>
        <translation>Aggiungi un collegamento sul desktop</translation>
    </message>
    <message>
        <source>Links Solitaire needs 64-bit Windows 10, version 1809 or later.</source>
        <translation>Links Solitaire richiede Windows 10 a 64 bit, versione 1809 o successiva.</translation>
    </message>
    <message>
        <source>Nothing can be written in {folder}. Please start again with another folder.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Impossibile scrivere in {folder}. Ricomincia con un’altra cartella.</translation>
    </message>
    <message>
        <source>Links Solitaire is open, and will be closed. Your game is kept.</source>
        <translation>Links Solitaire è aperto e verrà chiuso. La tua partita resta salvata.</translation>
    </message>
    <message>
        <source>Links Solitaire is still running. Please close it, then try again.</source>
        <translation>Links Solitaire è ancora in esecuzione. Chiudilo e riprova.</translation>
    </message>
    <message>
        <source>Links Solitaire will be removed from this folder. Your games and settings are kept.</source>
        <translation>Links Solitaire verrà rimosso da questa cartella. Le tue partite e impostazioni restano.</translation>
    </message>
</context>
<context>
    <name>PlayPresenter</name>
    <message>
        <source>Shall the coach speak up at each mistake?</source>
        <translation>Vuoi che il coach ti avvisi a ogni errore?</translation>
    </message>
    <message>
        <source>Yes, Speak Up</source>
        <translation>Sì, avvisami</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>No, grazie</translation>
    </message>
    <message>
        <source>It will. You can change this in Settings.</source>
        <translation>Lo farà. Puoi cambiare questa scelta nelle Impostazioni.</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Torna alla tua partita</translation>
    </message>
    <message>
        <source>This is a daily deal. Your other game waits for you.</source>
        <translation>Questa è una sfida del giorno. L’altra partita ti aspetta.</translation>
    </message>
    <message>
        <source>Changed your mind? Undo brings back your last game.</source>
        <translation>Hai cambiato idea? «Annulla» ti riporta all’ultima partita.</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Ho capito</translation>
    </message>
</context>
<context>
    <name>PrizeRow</name>
    <message numerus="yes">
        <source>%n new prize(s)</source>
        <translation>
            <numerusform>%n nuovo premio</numerusform>
            <numerusform>%n nuovi premi</numerusform>
        </translation>
    </message>
    <message>
        <source>New trophy: {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Nuovo trofeo: {prize}</translation>
    </message>
    <message>
        <source>New! {prize}</source>
        <extracomment>{prize}: a prize's name.</extracomment>
        <translation>Novità! {prize}</translation>
    </message>
    <message>
        <source>Your feat: {feat}</source>
        <extracomment>{feat}: what earns a prize, with no full stop.</extracomment>
        <translation>La tua impresa: {feat}</translation>
    </message>
</context>
<context>
    <name>Prizes</name>
    <message>
        <source>In Use</source>
        <translation>In uso</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usa</translation>
    </message>
    <message>
        <source>Table: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Tavolo: {name}</translation>
    </message>
    <message>
        <source>Card back: {name}</source>
        <extracomment>{name}: the name of a file, a design or a simulated player.</extracomment>
        <translation>Dorso: {name}</translation>
    </message>
    <message>
        <source>Win the daily deals of 30 days</source>
        <translation>Vincere le sfide di 30 giorni</translation>
    </message>
    <message>
        <source>Win every stop of chapter {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Vincere tutte le tappe del capitolo {number}</translation>
    </message>
    <message>
        <source>{prize}. To earn: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}. Per ottenerlo: {feat}.</translation>
    </message>
    <message>
        <source>{prize}. Earned: {feat}.</source>
        <extracomment>{prize}: a prize's name. {feat}: what earns a prize, with no full stop.</extracomment>
        <translation>{prize}. Ottenuto: {feat}.</translation>
    </message>
    <message>
        <source>Clean sweep</source>
        <translation>Piazza pulita</translation>
    </message>
    <message>
        <source>Win a whole deal, not an ending, with three stars</source>
        <translation>Vincere una smazzata intera, non un finale, con tre stelle</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Lose a deal, then win it with no help</source>
        <translation>Perdere una smazzata, poi vincerla senza aiuto</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>A gonfie vele</translation>
    </message>
    <message>
        <source>Win five first tries in a row, not in Thirteens</source>
        <translation>Vincere cinque primi tentativi di fila, Tredici escluso</translation>
    </message>
    <message>
        <source>Hard won</source>
        <translation>Vittoria sudata</translation>
    </message>
    <message>
        <source>Win Links at Hard, first try and no help</source>
        <translation>Vincere a Links al livello «Difficile», al primo tentativo e senza aiuto</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>In vetta</translation>
    </message>
    <message>
        <source>Win Links at Expert, first try and no help</source>
        <translation>Vincere a Links al livello «Esperto», al primo tentativo e senza aiuto</translation>
    </message>
    <message>
        <source>No safety net</source>
        <translation>Senza rete</translation>
    </message>
    <message>
        <source>Win Links at Any deal, first try and no help</source>
        <translation>Vincere a Links al livello «Casuale», al primo tentativo e senza aiuto</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Contro ogni pronostico</translation>
    </message>
    <message>
        <source>Win Links after a chance under one in four</source>
        <translation>Vincere a Links dopo aver avuto meno di una probabilità su quattro</translation>
    </message>
    <message>
        <source>Flawless</source>
        <translation>Impeccabile</translation>
    </message>
    <message>
        <source>Win Links at Expert with no error</source>
        <translation>Vincere a Links al livello «Esperto» senza errori</translation>
    </message>
    <message>
        <source>Once through</source>
        <translation>Buona la prima</translation>
    </message>
    <message>
        <source>Clear Pyramid with no redeal</source>
        <translation>Completare la piramide senza rigirare</translation>
    </message>
    <message>
        <source>Perfect pyramid</source>
        <translation>Piramide perfetta</translation>
    </message>
    <message>
        <source>Score 1,290 points</source>
        <translation>Fare 1290 punti</translation>
    </message>
    <message>
        <source>Pharaoh</source>
        <translation>Faraone</translation>
    </message>
    <message>
        <source>Win King Tut at Expert, first try and no help</source>
        <translation>Vincere a Re Tut al livello «Esperto», al primo tentativo e senza aiuto</translation>
    </message>
    <message>
        <source>Quick hands</source>
        <translation>Mani svelte</translation>
    </message>
    <message>
        <source>Win Thirteens in under a minute</source>
        <translation>Vincere a Tredici in meno di un minuto</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>A tutto campo</translation>
    </message>
    <message>
        <source>Win each of the four games</source>
        <translation>Vincere a ciascuno dei quattro giochi</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grande slam</translation>
    </message>
    <message>
        <source>Win all four daily deals on their day</source>
        <translation>Vincere tutte e quattro le sfide nel loro giorno</translation>
    </message>
    <message>
        <source>Full week</source>
        <translation>Settimana piena</translation>
    </message>
    <message>
        <source>Win one game’s daily deals from Monday to Sunday</source>
        <translation>Vincere le sfide del giorno di un gioco da lunedì a domenica</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Sbagliando s’impara</translation>
    </message>
    <message>
        <source>In Train, correct a mistake of yours three times</source>
        <translation>In Allenamento, correggere tre volte un tuo errore</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Occhio di lince</translation>
    </message>
    <message>
        <source>Solve eight puzzles in a row</source>
        <translation>Risolvere otto problemi di fila</translation>
    </message>
    <message>
        <source>Puzzler</source>
        <translation>Enigmista</translation>
    </message>
    <message>
        <source>Reach puzzle level 50</source>
        <translation>Raggiungere il livello 50 nei problemi</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Dieci e lode</translation>
    </message>
    <message>
        <source>Reach a rating of 65, after ten games</source>
        <translation>Raggiungere una valutazione di 65, dopo dieci partite</translation>
    </message>
    <message>
        <source>Golden chapter</source>
        <translation>Capitolo d’oro</translation>
    </message>
    <message>
        <source>Earn all 30 stars of a chapter</source>
        <translation>Ottenere tutte le 30 stelle di un capitolo</translation>
    </message>
    <message>
        <source>Journey’s end</source>
        <translation>Fine del Viaggio</translation>
    </message>
    <message>
        <source>Win all 100 stops</source>
        <translation>Vincere tutte le 100 tappe</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>There is no such file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Questo file non esiste.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>È una cartella o un dispositivo, non un file.</translation>
    </message>
    <message>
        <source>You do not have permission to use this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Non hai il permesso di usare questo file.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Il disco è pieno.</translation>
    </message>
    <message>
        <source>The system reported an error: {text}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Il sistema ha segnalato un errore: {text}.</translation>
    </message>
    <message>
        <source>This is over 64 KB, too large to be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Supera i 64 KB: troppo per essere una partita.</translation>
    </message>
    <message>
        <source>This is not text, so it cannot be a game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Non è testo, quindi non può essere una partita.</translation>
    </message>
    <message>
        <source>There is neither a deal number nor a layout.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Non c’è né un numero di smazzata né una disposizione.</translation>
    </message>
    <message>
        <source>Format {text} needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Il formato {text} richiede una versione più recente di Links Solitaire.</translation>
    </message>
    <message>
        <source>“{text}” is not a format number.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>«{text}» non è un numero di formato.</translation>
    </message>
    <message>
        <source>“{text}” is not a game. The games are {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>«{text}» non è un gioco. I giochi sono {known}.</translation>
    </message>
    <message>
        <source>This is a game of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>Questa è una partita di {found}, non di {expected}.</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule. This game has: {known}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {known}: a list of names as files spell them.</extracomment>
        <translation>«{text}» non è una regola della casa. Questo gioco ha: {known}.</translation>
    </message>
    <message>
        <source>“{text}” is not a house rule, and {expected} has none.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>«{text}» non è una regola della casa, e {expected} non ne ha.</translation>
    </message>
    <message>
        <source>“{text}” is a house rule of {found}, not of {expected}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>«{text}» è una regola della casa di {found}, non di {expected}.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot both apply.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {first}: the first of two: a card's sign, a move, a number or a rule's name. {second}: the second of two: a card's sign, a number or a rule's name.</extracomment>
        <translation>«{first}» e «{second}» non possono valere insieme.</translation>
    </message>
    <message>
        <source>“{text}” is not understood. House rules go on one line: “rules: one-pass overlap”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>«{text}» non è comprensibile. Le regole della casa vanno su una riga: «rules: one-pass overlap».</translation>
    </message>
    <message>
        <source>This game has the rules “{found}”, not “{expected}”.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules. {expected}: what was wanted: a card, or the name in files of a game or of rules.</extracomment>
        <translation>Questa partita ha le regole «{found}», non «{expected}».</translation>
    </message>
    <message>
        <source>“{text}” is none of format:, game:, rules:, deal:, {rows}, stock: and moves:.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file. {rows}: labels of lines in a file.</extracomment>
        <translation>«{text}» non è tra format:, game:, rules:, deal:, {rows}, stock: e moves:.</translation>
    </message>
    <message>
        <source>There is already a “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>C’è già una riga «{text}:».</translation>
    </message>
    <message>
        <source>The layout has no “{text}:” line.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>Nella disposizione manca la riga «{text}:».</translation>
    </message>
    <message>
        <source>“{text}” is not a deal number. Deals go from 1 to 2,147,483,647.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>«{text}» non è un numero di smazzata. I numeri vanno da 1 a 2.147.483.647.</translation>
    </message>
    <message>
        <source>“{text}” is not a card, such as AS or TH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>«{text}» non è una carta, come AS o TH.</translation>
    </message>
    <message>
        <source>“{text}” is not a move, such as draw, KH or AS+QH.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {text}: words quoted from a file.</extracomment>
        <translation>«{text}» non è una mossa, come draw, KH o AS+QH.</translation>
    </message>
    <message>
        <source>{card} appears twice.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} compare due volte.</translation>
    </message>
    <message>
        <source>{card} appears twice, and {missing} is missing.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {missing}: a card's sign.</extracomment>
        <translation>{card} compare due volte, e manca {missing}.</translation>
    </message>
    <message>
        <source>Pile {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>La colonna {row} deve avere {size} carte, non {found}.</translation>
    </message>
    <message>
        <source>Row {row} must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {row}: the number of a row or a pile. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>La fila {row} deve avere {size} carte, non {found}.</translation>
    </message>
    <message>
        <source>Row 1 must have 1 card, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>La fila 1 deve avere 1 carta, non {found}.</translation>
    </message>
    <message>
        <source>The table must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Il tavolo deve avere {size} carte, non {found}.</translation>
    </message>
    <message>
        <source>The stock must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Il tallone deve avere {size} carte, non {found}.</translation>
    </message>
    <message>
        <source>A deal must have {size} cards, not {found}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number. {found}: what there is instead: a number, or the name in files of a game or of rules.</extracomment>
        <translation>Una smazzata deve avere {size} carte, non {found}.</translation>
    </message>
    <message>
        <source>There is a fifth “{card}”, and a deck has four.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>«{card}» compare una quinta volta, ma un mazzo ne ha quattro.</translation>
    </message>
    <message>
        <source>These lines have {sizes} cards, which is the layout of no game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {sizes}: a list of numbers.</extracomment>
        <translation>Queste righe hanno {sizes} carte: non è la disposizione di nessun gioco.</translation>
    </message>
    <message>
        <source>Any game can deal these 52 cards. Name one, with “game: pyramid” or --game.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Queste 52 carte vanno bene per ogni gioco. Indicane uno, con «game: pyramid» o --game.</translation>
    </message>
    <message>
        <source>Missing: {lacking}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {lacking}: a list of cards.</extracomment>
        <translation>Mancano: {lacking}.</translation>
    </message>
    <message>
        <source>The layout is not deal {deal}, which has {expected} in place of {card}.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {deal}: a deal's number. {expected}: what was wanted: a card, or the name in files of a game or of rules. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>La disposizione non è la smazzata {deal}, che ha {expected} al posto di {card}.</translation>
    </message>
    <message>
        <source>Move {index}, {move}, is not legal. {reason}</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {index}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {reason}: a whole sentence.</extracomment>
        <translation>La mossa {index}, {move}, non è valida. {reason}</translation>
    </message>
    <message>
        <source>This is not a backup of Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Questo non è un backup di Links Solitaire.</translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Questo backup è danneggiato.</translation>
    </message>
    <message>
        <source>This backup needs a newer Links Solitaire.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Questo backup richiede una versione più recente di Links Solitaire.</translation>
    </message>
    <message>
        <source>A backup can hold at most {size} MB.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {size}: a number.</extracomment>
        <translation>Un backup può contenere al massimo {size} MB.</translation>
    </message>
    <message>
        <source>This backup holds games or training that this computer lacks.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Questo backup contiene partite o allenamenti che mancano su questo computer.</translation>
    </message>
    <message>
        <source>This file is not a backup that this release can read.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Questo file non è un backup che questa versione può leggere.</translation>
    </message>
    <message>
        <source>The temporary folder, {folder}, is full or read-only.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English. {folder}: a folder's path.</extracomment>
        <translation>La cartella temporanea, {folder}, è piena o di sola lettura.</translation>
    </message>
    <message>
        <source>The game keeps its own data in this file.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>In questo file il gioco tiene i propri dati.</translation>
    </message>
    <message>
        <source>Your saved games cannot be used now: they are busy, read-only or damaged.</source>
        <extracomment>Words of the file format, such as “game:” or “draw”, stay in English.</extracomment>
        <translation>Le partite salvate non sono utilizzabili ora: sono in uso, di sola lettura o danneggiate.</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Your Way</source>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>E&amp;xport CSV…</source>
        <translation>&amp;Esporta CSV…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Azzera…</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tutti i livelli</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>Esporta la cronologia</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>File CSV (*.csv)</translation>
    </message>
    <message>
        <source>{game}-history</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>{game}-cronologia</translation>
    </message>
    <message>
        <source>The history could not be saved.</source>
        <translation>Impossibile salvare la cronologia.</translation>
    </message>
    <message>
        <source>Delete all your games of {game}, at every level?</source>
        <extracomment>{game}: a game's name, which takes no ending.</extracomment>
        <translation>Eliminare tutte le tue partite di {game}, a ogni livello?</translation>
    </message>
    <message>
        <source>With them go their statistics, stars and bests, the daily results, any rating, the mistakes to train, and any game set aside. You keep the deal on the table, the Journey, your prizes, your streak and your puzzles.

A backup is first put in {folder}.</source>
        <extracomment>{folder}: a folder's path.</extracomment>
        <translation>Spariranno anche statistiche, stelle e record, i risultati delle sfide, l’eventuale valutazione, gli errori su cui allenarti e ogni partita messa da parte. Ti restano la smazzata sul tavolo, il Viaggio, i premi, la serie e i problemi.

Prima viene salvato un backup in {folder}.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Non è stato eliminato nulla.</translation>
    </message>
</context>
<context>
    <name>PuzzlePresenter</name>
    <message>
        <source>Training</source>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>From your own games: {right} of {total} right.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>Risposte giuste dalle tue partite: {right} su {total}.</translation>
    </message>
    <message>
        <source>Puzzles: {right} of {total} solved.</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>Problemi risolti: {right} su {total}.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>In tutto ne hai risolto %Ln.</numerusform>
            <numerusform>In tutto ne hai risolti %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: go and play.</extracomment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Train More</source>
        <translation>Allenati ancora</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Home</translation>
    </message>
    <message>
        <source>Training done</source>
        <translation>Allenamento finito</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>La mossa migliore è {move}.</translation>
    </message>
    <message>
        <source>Play it, and go on.</source>
        <translation>Giocala e continua.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La risposta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Mostra la risposta</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>From your own game</source>
        <translation>Da una tua partita</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>{kind} · {number} of {total}</source>
        <extracomment>{kind}: Puzzle, From your own game, or a theme's name. {number}: a number. {total}: a number.</extracomment>
        <translation>{kind} · {number} di {total}</translation>
    </message>
    <message>
        <source>One move is clearly best: find it.</source>
        <translation>Una mossa è chiaramente la migliore: trovala.</translation>
    </message>
    <message>
        <source>Make a safe pair. If every pair loses the game, draw.</source>
        <translation>Fai una coppia sicura. Se ogni coppia fa perdere la partita, pesca.</translation>
    </message>
    <message>
        <source>Clear the waste, with no draw and no error.</source>
        <translation>Svuota gli scarti, senza pescare e senza errori.</translation>
    </message>
    <message>
        <source>Play to a sure win, whatever the stock’s order.</source>
        <translation>Vinci a colpo sicuro, con qualsiasi ordine del tallone.</translation>
    </message>
    <message>
        <source>One of the pairs is safe.</source>
        <translation>Una delle coppie è sicura.</translation>
    </message>
    <message>
        <source>Pair, or draw? Find the best move.</source>
        <translation>Abbinare o pescare? Trova la mossa migliore.</translation>
    </message>
    <message>
        <source>{move} is right.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} è la mossa giusta.</translation>
    </message>
    <message>
        <source>Good. Go on.</source>
        <translation>Bene. Continua.</translation>
    </message>
    <message>
        <source>The trap was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>La trappola era {move}.</translation>
    </message>
    <message>
        <source>You tried {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Hai provato {move}.</translation>
    </message>
    <message>
        <source>Your move in the game was {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>In partita la tua mossa è stata {move}.</translation>
    </message>
    <message>
        <source>Not that one: try again</source>
        <translation>Non quella: riprova</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Non quella</translation>
    </message>
    <message>
        <source>No order of the stock could have stopped that.</source>
        <translation>Nessun ordine del tallone avrebbe potuto impedirlo.</translation>
    </message>
    <message>
        <source>The waste is clear.</source>
        <translation>Gli scarti sono vuoti.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Risolto!</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>La mossa è questa</translation>
    </message>
    <message>
        <source>{verdict} · Theme: {theme}</source>
        <extracomment>{verdict}: a heading such as Solved! {theme}: a lesson's name.</extracomment>
        <translation>{verdict} · Tema: {theme}</translation>
    </message>
    <message>
        <source>You found this in your game, too.</source>
        <translation>L’avevi trovata anche in partita.</translation>
    </message>
    <message>
        <source>Right three times: this position will not come back.</source>
        <translation>Tre risposte giuste: questa posizione non tornerà più.</translation>
    </message>
    <message>
        <source>This position is due again tomorrow.</source>
        <translation>Questa posizione tornerà domani.</translation>
    </message>
    <message numerus="yes">
        <source>This position is due again in %n day(s).</source>
        <translation>
            <numerusform>Questa posizione tornerà tra %n giorno.</numerusform>
            <numerusform>Questa posizione tornerà tra %n giorni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <extracomment>{number}: a number. {passes}: a number.</extracomment>
        <translation>Giro {number} di {passes}</translation>
    </message>
    <message>
        <source>row {row}, place {place}</source>
        <extracomment>{row}: the number of a row or a pile. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>fila {row}, posto {place}</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>vuoto</translation>
    </message>
    <message>
        <source>Row {row}: {cards}.</source>
        <extracomment>{row}: the number of a row or a pile. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Fila {row}: {cards}.</translation>
    </message>
    <message>
        <source>The pyramid is gone.</source>
        <translation>La piramide è sparita.</translation>
    </message>
    <message numerus="yes">
        <source>%n more under them.</source>
        <translation>
            <numerusform>Sotto, ancora %n.</numerusform>
            <numerusform>Sotto, ancora %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s), with {card} on top</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>tallone, %n carta, in cima {card}</numerusform>
            <numerusform>tallone, %n carte, in cima {card}</numerusform>
        </translation>
    </message>
    <message>
        <source>Stock, empty, ready for a redeal</source>
        <translation>Tallone, vuoto, si può rigirare</translation>
    </message>
    <message>
        <source>It lies on {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Copre {cards}.</translation>
    </message>
    <message>
        <source>This pass</source>
        <translation>Questo giro</translation>
    </message>
    <message>
        <source>Not yet seen</source>
        <translation>Non viste</translation>
    </message>
    <message>
        <source>Next pass</source>
        <translation>Giro dopo</translation>
    </message>
    <message>
        <source>Waste, top first</source>
        <translation>Scarti, dall’alto</translation>
    </message>
    <message>
        <source>{rank} on top</source>
        <extracomment>{rank}: a rank's sign, such as Q or 9, which takes no ending.</extracomment>
        <translation>{rank} in cima</translation>
    </message>
    <message>
        <source>{group}: {ranks}.</source>
        <extracomment>{group}: a caption, such as This pass. {ranks}: a list of ranks.</extracomment>
        <translation>{group}: {ranks}.</translation>
    </message>
    <message>
        <source>A draw brings the underlined cards to the top, unless you take a card before them.</source>
        <translation>Pescando, le carte sottolineate arrivano in cima, a meno che tu non tolga una carta che le precede.</translation>
    </message>
    <message>
        <source>Forgiving: taking pairs as they come usually wins</source>
        <translation>Perdona gli errori: di solito basta prendere le coppie come vengono</translation>
    </message>
    <message>
        <source>A choice or two will decide it</source>
        <translation>Si decide in una o due scelte</translation>
    </message>
    <message>
        <source>Look at what each card covers before you take it</source>
        <translation>Guarda cosa copre ogni carta prima di prenderla</translation>
    </message>
    <message>
        <source>It can be won, but by very few lines</source>
        <translation>Si può vincere, ma in pochissimi modi</translation>
    </message>
    <message>
        <source>It can be won under your rules</source>
        <translation>Si può vincere con le tue regole</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the pyramid.</source>
        <translation>
            <numerusform>Resta %n carta nella piramide.</numerusform>
            <numerusform>Restano %n carte nella piramide.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PyramidWidgets</name>
    <message>
        <source>Redeal</source>
        <extracomment>To turn the waste over into a new stock. Not a new deal.</extracomment>
        <translation>Rigira</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>To turn the stock's next card. Never a tie, or a picture.</extracomment>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>{action} (D or Space)</source>
        <extracomment>{action}: the button's name.</extracomment>
        <translation>{action} (D o Spazio)</translation>
    </message>
    <message>
        <source>Cards Seen</source>
        <translation>Carte viste</translation>
    </message>
    <message>
        <source>The stock and the waste, as far as you have seen them</source>
        <translation>Le carte del tallone e degli scarti che hai già visto</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Cartella</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Cerca in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Tipo di file:</translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message>
        <source>It compares each of your own moves with the others that you had.
Luck, the level and the result play no part. Recent games weigh most.</source>
        <translation>Confronta ogni tua mossa con le altre che avevi.
Fortuna, livello e risultato non contano. Le partite recenti pesano di più.</translation>
    </message>
    <message numerus="yes">
        <source>Your choice of moves in your last %Ln game(s), beside four simulated players.</source>
        <translation>
            <numerusform>Le tue scelte nell’ultima partita (%Ln), accanto a quattro giocatori simulati.</numerusform>
            <numerusform>Le tue scelte nelle ultime %Ln partite, accanto a quattro giocatori simulati.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln game(s)</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>Da {first} a {last}, in %Ln partita</numerusform>
            <numerusform>Da {first} a {last}, in %Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Provisional rating</source>
        <translation>Valutazione provvisoria</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>La tua valutazione</translation>
    </message>
    <message>
        <source>Out of 100. Probably {low} to {high}.</source>
        <extracomment>{low}: a number. {high}: a number.</extracomment>
        <translation>Su 100. Probabilmente tra {low} e {high}.</translation>
    </message>
    <message numerus="yes">
        <source>It settles after %n more game(s).</source>
        <translation>
            <numerusform>Si stabilizza tra %n partita.</numerusform>
            <numerusform>Si stabilizza tra %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as the best simulated player.</source>
        <translation>Al pari del miglior giocatore simulato.</translation>
    </message>
    <message>
        <source>Next to catch: {name}, at {rating}.</source>
        <extracomment>{name}: the name of a file, a design or a simulated player. {rating}: a number.</extracomment>
        <translation>Prossimo da raggiungere: {name}, a quota {rating}.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Better: {move}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Meglio: {move}.</translation>
    </message>
    <message>
        <source>{card} in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} negli scarti</translation>
    </message>
    <message>
        <source>{card}, which is next in the waste</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} (la prossima negli scarti)</translation>
    </message>
    <message>
        <source>That pair digs toward {card}, for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Quella coppia ti avvicina a {card}, per {partner}.</translation>
    </message>
    <message>
        <source>That pair, and then {cards}, frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Con quella coppia e poi {cards} liberi {card} per {partner}.</translation>
    </message>
    <message>
        <source>That pair frees {card} for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>Quella coppia libera {card} per {partner}.</translation>
    </message>
    <message>
        <source>{card} was needed for {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{card} serviva per {partner}.</translation>
    </message>
    <message>
        <source>{card} had to go with {partner} instead.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>{card} doveva invece andare con {partner}.</translation>
    </message>
    <message>
        <source>This pair breaks the count, which was 0 for {pair}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {pair}: two ranks, such as 4 + 9.</extracomment>
        <translation>Questa coppia non rispetta il conto, che per {pair} era 0.</translation>
    </message>
    <message>
        <source>After it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the move. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Dopo, {lock}.</translation>
    </message>
    <message>
        <source>Without it, {lock}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. “It” is the card that the sentence before says was needed. {lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Altrimenti, {lock}.</translation>
    </message>
    <message>
        <source>After it, some cards block each other for good.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Dopo, alcune carte si bloccano a vicenda per sempre.</translation>
    </message>
    <message>
        <source>It must wait: it changes what later passes turn up.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Bisogna aspettare: cambia le carte dei giri successivi.</translation>
    </message>
    <message>
        <source>It is too soon to choose partners for these cards.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>È presto per scegliere le compagne di queste carte.</translation>
    </message>
    <message>
        <source>A draw buries {card}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Se peschi, copri {card}.</translation>
    </message>
    <message>
        <source>{card} deeper in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} più in fondo al tallone</translation>
    </message>
    <message>
        <source>{card} in the stock</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Stands for {card} or {partner} in another sentence, and so may have a rank's sign. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} nel tallone</translation>
    </message>
    <message>
        <source>{card} has no other partner.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>{card} non ha altre compagne.</translation>
    </message>
    <message>
        <source>{partner} lies on {cards}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {partner}: the card that another must pair with, as {card}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{partner} copre {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) on {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>
            <numerusform>{cards} copre {partner}.</numerusform>
            <numerusform>{cards} coprono {partner}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) at the bottom of a pile.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} è in fondo a una colonna.</numerusform>
            <numerusform>{cards} sono in fondo a una colonna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>La carta {cards} è sepolta.</numerusform>
            <numerusform>Le carte {cards} sono sepolte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried in the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>La carta {cards} è sepolta negli scarti.</numerusform>
            <numerusform>Le carte {cards} sono sepolte negli scarti.</numerusform>
        </translation>
    </message>
    <message>
        <source>The count keeps {cards} for the stock or the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Il conto riserva {cards} al tallone o agli scarti.</translation>
    </message>
    <message>
        <source>{first}, then {last}</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. Joins moves that are made one after another. {first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>{first}, poi {last}</translation>
    </message>
    <message>
        <source>A free card had to leave first.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}.</extracomment>
        <translation>Prima doveva uscire una carta libera.</translation>
    </message>
    <message>
        <source>A draw buries {card}, which can go: {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Pescare seppellisce {card}, che può uscire: {run}.</translation>
    </message>
    <message>
        <source>That gave up {run}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {run}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Ha fatto sfumare {run}.</translation>
    </message>
</context>
<context>
    <name>ResultPresenter</name>
    <message>
        <source>Replay</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>ReviewComments</name>
    <message>
        <source>Find something better than {move}, and play it on the table.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Trova qualcosa di meglio di {move} e giocalo sul tavolo.</translation>
    </message>
    <message>
        <source>Find the better move</source>
        <translation>Trova una mossa migliore</translation>
    </message>
    <message>
        <source>The game was already lost. This is judged on what you could see.</source>
        <translation>La partita era già persa. Il giudizio si basa su ciò che potevi vedere.</translation>
    </message>
    <message>
        <source>Play On Anyway</source>
        <translation>Continua comunque</translation>
    </message>
    <message>
        <source>Play from Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Gioca dalla mossa {number}</translation>
    </message>
    <message>
        <source>Just before that move, it can still be won.</source>
        <translation>Subito prima di quella mossa si può ancora vincere.</translation>
    </message>
    <message>
        <source>Nothing can win from here</source>
        <translation>Da qui non si può vincere</translation>
    </message>
    <message>
        <source>Go to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Vai alla mossa {number}</translation>
    </message>
    <message>
        <source>Bad luck</source>
        <extracomment>A move that was sound, yet lost.</extracomment>
        <translation>Sfortuna</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>It can still be won.</source>
        <translation>Si può ancora vincere.</translation>
    </message>
    <message>
        <source>Nothing can win: the stock’s order is against it.</source>
        <translation>Non si può più vincere: l’ordine del tallone lo impedisce.</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <extracomment>{chance}: a percentage.</extracomment>
        <translation>Le tue probabilità: {chance}.</translation>
    </message>
    <message>
        <source>Where the game stands</source>
        <translation>Il punto sulla partita</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>Già persa</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Mosse finite</translation>
    </message>
    <message>
        <source>Nothing can win: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Non si può più vincere: {lock}.</translation>
    </message>
    <message>
        <source>Nothing can win: some cards block each other.</source>
        <translation>Non si può più vincere: alcune carte si bloccano a vicenda.</translation>
    </message>
    <message>
        <source>{move} was as good as any move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} valeva quanto ogni altra mossa.</translation>
    </message>
    <message>
        <source>{move} was the coach’s move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} era la mossa del coach.</translation>
    </message>
    <message>
        <source>{move} was the only move.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} era l’unica mossa.</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Bella mossa</translation>
    </message>
    <message>
        <source>{move} was a trap.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} era una trappola.</translation>
    </message>
    <message>
        <source>Find the Better Move</source>
        <translation>Trova di meglio</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Torna alla partita</translation>
    </message>
    <message>
        <source>These moves are only a trial: your game is unchanged.</source>
        <translation>Queste mosse sono solo una prova: la tua partita non cambia.</translation>
    </message>
    <message>
        <source>Trying a line</source>
        <translation>Prova di una variante</translation>
    </message>
    <message>
        <source>Trial · {grade}</source>
        <extracomment>{grade}: a move's grade, such as Mistake.</extracomment>
        <translation>Prova · {grade}</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>L’hai trovata</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance fell to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>Poi è uscita la carta {card}, e le tue probabilità sono scese a {chance}.</translation>
    </message>
    <message>
        <source>Then {card} came, and your chance rose to {chance}.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {chance}: a percentage.</extracomment>
        <translation>Poi è uscita la carta {card}, e le tue probabilità sono salite a {chance}.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>vince</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perde</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Mossa {number}</translation>
    </message>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Mostra la risposta</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Previous key moment (Page Up)</source>
        <translation>Momento chiave precedente (Pag su)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Next key moment (Page Down)</source>
        <translation>Momento chiave successivo (Pag giù)</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>Analisi della partita…</translation>
    </message>
</context>
<context>
    <name>ReviewPresenter</name>
    <message>
        <source>That is the move that was played. Look for another.</source>
        <translation>Questa è la mossa che è stata giocata. Cercane un’altra.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>Home</source>
        <extracomment>The screen with the four games.</extracomment>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Look:</source>
        <translation>Aspetto:</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Come nel sistema</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Dimensione del testo:</translation>
    </message>
    <message>
        <source>Normal</source>
        <comment>text</comment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Massima</translation>
    </message>
    <message>
        <source>Table:</source>
        <translation>Tavolo:</translation>
    </message>
    <message>
        <source>Card back:</source>
        <translation>Dorso:</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Mazzo a quattro colori</translation>
    </message>
    <message>
        <source>Deck:</source>
        <translation>Mazzo:</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Marcato</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Disposizione per mancini</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Lingua:</translation>
    </message>
    <message>
        <source>Animation:</source>
        <translation>Animazione:</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostra il cronometro</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Riproduci i suoni</translation>
    </message>
    <message>
        <source>Pair in one click when a card has only one partner</source>
        <translation>Abbina con un clic se c’è una sola compagna</translation>
    </message>
    <message>
        <source>Remove free kings automatically</source>
        <translation>Togli automaticamente i re liberi</translation>
    </message>
    <message>
        <source>The coach speaks up:</source>
        <translation>Il coach avvisa:</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>When the game is lost</source>
        <translation>Quando la partita è persa</translation>
    </message>
    <message>
        <source>At each mistake</source>
        <translation>A ogni errore</translation>
    </message>
    <message>
        <source>Show the count</source>
        <translation>Mostra il conto</translation>
    </message>
    <message>
        <source>Show the Cards to Come</source>
        <translation>Mostra le carte in arrivo</translation>
    </message>
    <message>
        <source>Show the Cards Seen</source>
        <translation>Mostra le carte viste</translation>
    </message>
    <message>
        <source>Allow hints and solutions</source>
        <translation>Consenti consigli e soluzioni</translation>
    </message>
    <message>
        <source>Finish automatically once the win is certain</source>
        <translation>Finisci automaticamente quando la vittoria è certa</translation>
    </message>
    <message>
        <source>Offer a review when a game ends</source>
        <translation>Proponi un’analisi a fine partita</translation>
    </message>
</context>
<context>
    <name>ShowMePresenter</name>
    <message>
        <source>Show Me</source>
        <extracomment>The coach plays out an example.</extracomment>
        <translation>Mostrami</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button: the step before.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>Show Me · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>Mostrami · passo {number} di {total}</translation>
    </message>
    <message>
        <source>If the stock came like this · step {number} of {total}</source>
        <extracomment>{number}: a number. {total}: a number.</extracomment>
        <translation>Se il tallone uscisse così · passo {number} di {total}</translation>
    </message>
    <message>
        <source>Playing on…</source>
        <translation>Si continua…</translation>
    </message>
    <message>
        <source>Dead end: {lock}.</source>
        <extracomment>{lock}: a whole clause from the context Locks, with no full stop. It begins with a sign or in lower case.</extracomment>
        <translation>Vicolo cieco: {lock}.</translation>
    </message>
    <message>
        <source>Now the better move, against the same cards: {move}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ora la mossa migliore, con le stesse carte: {move}.</translation>
    </message>
    <message>
        <source>Here is the point: {move} can go, and the game can be won.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Ecco il punto: si può giocare {move}, e la partita si può vincere.</translation>
    </message>
    <message>
        <source>Now there is no dead end: this game can be won.</source>
        <translation>Ora niente vicolo cieco: questa partita si può vincere.</translation>
    </message>
    <message numerus="yes">
        <source>{move} throws away about %n game(s) in 100.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>
            <numerusform>{move} fa perdere circa %n partita su 100.</numerusform>
            <numerusform>{move} fa perdere circa %n partite su 100.</numerusform>
        </translation>
    </message>
    <message>
        <source>{move} loses whatever the stock’s order.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>{move} perde con qualsiasi ordine del tallone.</translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s) are played.</source>
        <translation>
            <numerusform>Segue ancora %n mossa.</numerusform>
            <numerusform>Seguono altre %n mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play goes on with {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Si prosegue con {moves}.</translation>
    </message>
    <message>
        <source>{move} would lose too.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Anche {move} perderebbe.</translation>
    </message>
    <message>
        <source>You draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Peschi {cards}.</translation>
    </message>
    <message>
        <source>Suppose that you draw {cards}.</source>
        <extracomment>{cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Supponi di pescare {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>After %n draw(s), {card} comes.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>Dopo %n pescata esce {card}.</numerusform>
            <numerusform>Dopo %n pescate esce {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{moves}, and so on</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>{moves}, e così via</translation>
    </message>
    <message>
        <source>Best play: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Linea migliore: {moves}.</translation>
    </message>
    <message>
        <source>Nothing wins. Best try: {moves}.</source>
        <extracomment>{moves}: one or more moves, as “4♠ + 9♥, then K♦”.</extracomment>
        <translation>Non si può vincere. Miglior tentativo: {moves}.</translation>
    </message>
    <message>
        <source>Dead end: no pair is left that leads on.</source>
        <translation>Vicolo cieco: nessuna coppia permette più di proseguire.</translation>
    </message>
    <message>
        <source>Dead end: {card} waits in vain for a partner.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Vicolo cieco: {card} aspetta invano una compagna.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, and must leave first.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over} copre {under} e deve uscire prima.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, so they cannot pair.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below.</extracomment>
        <translation>{over} copre {under}, quindi non si possono abbinare.</translation>
    </message>
    <message>
        <source>{over} lies on {under}, which {other} needs.</source>
        <extracomment>{over}: the sign of the upper card. {under}: the signs of the cards below. {other}: a card's sign.</extracomment>
        <translation>{over} copre {under}, di cui ha bisogno {other}.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>stock</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>tallone</translation>
    </message>
    <message>
        <source>waste</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>scarti</translation>
    </message>
    <message>
        <source>{card}, {place}, covered, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, coperta, selezionata</translation>
    </message>
    <message>
        <source>{card}, {place}, free, selected</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, libera, selezionata</translation>
    </message>
    <message>
        <source>{card}, {place}, free</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, libera</translation>
    </message>
    <message>
        <source>{card}, {place}, covered</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{card}, {place}, coperta</translation>
    </message>
    <message>
        <source>{place}, empty</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>{place}, nessuna carta</translation>
    </message>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>
            <numerusform>{place}, %n carta, a faccia in giù</numerusform>
            <numerusform>{place}, %n carte, a faccia in giù</numerusform>
        </translation>
    </message>
    <message>
        <source>{place}, from the free card back: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}, dalla carta libera verso il fondo: {cards}.</translation>
    </message>
    <message>
        <source>{place}: {cards}.</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>{place}: {cards}.</translation>
    </message>
    <message>
        <source>No card is free.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>Nessuna carta è libera.</translation>
    </message>
    <message>
        <source>Free cards: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Carte libere: {cards}.</translation>
    </message>
    <message>
        <source>Covered only by a partner: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Con sopra solo una compagna: {cards}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It pairs with: {cards}.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Selezione: {card}. Si abbina con: {cards}.</translation>
    </message>
    <message>
        <source>Selected: {card}. It has no free partner.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>Selezione: {card}. Non ha compagne libere.</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <extracomment>Only a screen reader says this. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Consiglio: {move}.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>
            <numerusform>%n mossa giocata.</numerusform>
            <numerusform>%n mosse giocate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Hai tolto: {cards}.</translation>
    </message>
    <message>
        <source>Now free: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Ora libere: {cards}.</translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>Gli scarti sono stati rigirati.</translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>Carta pescata: {card}. Ne resta %n.</numerusform>
            <numerusform>Carta pescata: {card}. Ne restano %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>pile {number}</source>
        <extracomment>Only a screen reader says this. {number}: a number.</extracomment>
        <translation>colonna {number}</translation>
    </message>
    <message>
        <source>Pairs still to make inside the piles: {pairs}.</source>
        <extracomment>Only a screen reader says this. {pairs}: a list of pairs of ranks, each with its count.</extracomment>
        <translation>Coppie ancora da fare tra le colonne: {pairs}.</translation>
    </message>
    <message>
        <source>Stock, from the next draw on: {cards}.</source>
        <extracomment>Only a screen reader says this. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>Tallone, dalla prossima pescata: {cards}.</translation>
    </message>
</context>
<context>
    <name>StarRow</name>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Senza aiuto</translation>
    </message>
    <message>
        <source>No undo</source>
        <translation>Senza annullare</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3: {goals}.</source>
        <extracomment>{goals}: a list of the stars earned.</extracomment>
        <translation>
            <numerusform>%n stella su 3: {goals}.</numerusform>
            <numerusform>%n stelle su 3: {goals}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StockTray</name>
    <message>
        <source>to come, in any order</source>
        <translation>in arrivo, in ordine sparso</translation>
    </message>
</context>
<context>
    <name>StopPresenter</name>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>No moves left</source>
        <translation>Mosse finite</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continua a giocare</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>The Journey's map.</extracomment>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Back to Move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Torna alla mossa {number}</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Persa alla mossa {number}</translation>
    </message>
    <message>
        <source>Stop {number} won!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Tappa {number} vinta!</translation>
    </message>
    <message>
        <source>Chapter {number}: {stops}</source>
        <extracomment>{number}: a number. {stops}: a text such as “3 of 10 stops won”.</extracomment>
        <translation>Capitolo {number}: {stops}</translation>
    </message>
    <message>
        <source>Chapter {number} complete!</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Capitolo {number} completato!</translation>
    </message>
    <message>
        <source>Next: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>A seguire: {title}</translation>
    </message>
    <message>
        <source>You had a hint. Try Again starts afresh.</source>
        <translation>Hai usato un consiglio. Con «Riprova» riparti da zero.</translation>
    </message>
</context>
<context>
    <name>StreakTile</name>
    <message>
        <source>Finish a daily deal, a new stop or Train to light today’s flame.</source>
        <translation>Finisci una sfida del giorno, una nuova tappa o l’Allenamento per accendere la fiamma di oggi.</translation>
    </message>
    <message>
        <source>Today counts for your streak.</source>
        <translation>Oggi conta per la tua serie.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n day(s).</source>
        <translation>
            <numerusform>Il tuo record: %n giorno.</numerusform>
            <numerusform>Il tuo record: %n giorni.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fresh start</source>
        <translation>Un nuovo inizio</translation>
    </message>
    <message>
        <source>Your streak</source>
        <translation>La tua serie</translation>
    </message>
    <message>
        <source>One missed day in seven is forgiven.</source>
        <translation>Un giorno saltato su sette viene perdonato.</translation>
    </message>
    <message>
        <source>Two days were missed in one week, so it counts from {date}.</source>
        <extracomment>{date}: a whole date in the locale's long form.</extracomment>
        <translation>Hai saltato due giorni in una settimana, quindi si conta da questa data: {date}.</translation>
    </message>
    <message numerus="yes">
        <source>A missed day was forgiven. Another can be in %n day(s).</source>
        <translation>
            <numerusform>Un giorno saltato è stato perdonato. Potrai saltarne un altro tra %n giorno.</numerusform>
            <numerusform>Un giorno saltato è stato perdonato. Potrai saltarne un altro tra %n giorni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>You won, with no error.</source>
        <translation>Hai vinto senza errori.</translation>
    </message>
    <message>
        <source>You have made no error so far.</source>
        <translation>Finora non hai fatto errori.</translation>
    </message>
    <message>
        <source>Move {number} has cost you most so far: {move}.</source>
        <extracomment>{number}: a number. {move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>Finora la mossa {number} è quella che ti è costata di più: {move}.</translation>
    </message>
    <message>
        <source>Learn from your costliest error: {move}, at move {number}.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending. {number}: a number.</extracomment>
        <translation>Impara dal tuo errore più costoso: {move}, alla mossa {number}.</translation>
    </message>
    <message>
        <source>You won, though move {number} put that at risk.</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Hai vinto, anche se la mossa {number} ha messo a rischio la vittoria.</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Table</source>
        <extracomment>The card table, or its cloth.</extracomment>
        <translation>Tavolo</translation>
    </message>
</context>
<context>
    <name>Thirteens</name>
    <message>
        <source>space {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>spazio {number}</translation>
    </message>
    <message>
        <source>It always comes out: play for your best time</source>
        <translation>Riesce sempre: punta al tuo miglior tempo</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Your chance through the game</source>
        <translation>Le tue probabilità durante la partita</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Le mosse</translation>
    </message>
    <message>
        <source>Lost at move {number}</source>
        <extracomment>{number}: a number.</extracomment>
        <translation>Persa alla mossa {number}</translation>
    </message>
    <message>
        <source>After the loss, the grey curve is only what your chance seemed to be.</source>
        <translation>Dopo la mossa perdente, la curva grigia mostra solo le tue probabilità apparenti.</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barra degli strumenti</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Short for the daily deal.</extracomment>
        <translation>Sfida</translation>
    </message>
    <message>
        <source>Your Game</source>
        <translation>La tua partita</translation>
    </message>
    <message>
        <source>Back to Your Game</source>
        <translation>Torna alla tua partita</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Sfida del giorno</translation>
    </message>
    <message>
        <source>Daily deal: won today</source>
        <translation>Sfida del giorno: vinta oggi</translation>
    </message>
    <message>
        <source>Daily deal: today’s is waiting</source>
        <translation>Sfida del giorno: quella di oggi ti aspetta</translation>
    </message>
    <message>
        <source>Daily deal: today’s can still be won</source>
        <translation>Sfida del giorno: puoi ancora vincere quella di oggi</translation>
    </message>
</context>
<context>
    <name>Trail</name>
    <message>
        <source>Chapter {number}, {game}: {title}</source>
        <extracomment>{number}: a number. {game}: a game's name, which takes no ending. {title}: the name of a chapter or a lesson.</extracomment>
        <translation>Capitolo {number}, {game}: {title}</translation>
    </message>
    <message>
        <source>A whole deal</source>
        <translation>Una smazzata intera</translation>
    </message>
    <message>
        <source>An ending</source>
        <translation>Un finale</translation>
    </message>
    <message>
        <source>Lesson: {title}</source>
        <extracomment>{title}: the name of a chapter or a lesson.</extracomment>
        <translation>Lezione: {title}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Sei qui</translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message>
        <source>Puzzle level</source>
        <translation>Livello nei problemi</translation>
    </message>
    <message>
        <source>Errors in your games</source>
        <translation>Errori nelle tue partite</translation>
    </message>
    <message>
        <source>Puzzles by theme</source>
        <translation>Problemi per tema</translation>
    </message>
    <message>
        <source>It rises as you solve puzzles in Train, and falls as you miss them.</source>
        <translation>Sale quando risolvi i problemi in Allenamento e scende quando li sbagli.</translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln answer(s).</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
        <translation>
            <numerusform>Da {first} a {last}, in %Ln risposta.</numerusform>
            <numerusform>Da {first} a {last}, in %Ln risposte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach looks through each game that you finish.</source>
        <translation>Il coach esamina ogni partita che finisci.</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s), with a bar for each. The costliest cause is first.</source>
        <translation>
            <numerusform>La tua ultima partita (%n), con la sua barra. Per prima, la causa più costosa.</numerusform>
            <numerusform>Le tue ultime %n partite, con una barra ciascuna. Per prima, la causa più costosa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None in your last %n game(s).</source>
        <translation>
            <numerusform>Nessuno nella tua ultima partita (%n).</numerusform>
            <numerusform>Nessuno nelle tue ultime %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other causes</source>
        <translation>Altre cause</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n posizione</numerusform>
            <numerusform>%n posizioni</numerusform>
        </translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stabile</translation>
    </message>
    <message>
        <source>Fewer lately</source>
        <translation>In calo</translation>
    </message>
    <message>
        <source>More lately</source>
        <translation>In aumento</translation>
    </message>
    <message>
        <source>{right} of {total}</source>
        <extracomment>{right}: the number of right answers. {total}: a number.</extracomment>
        <translation>{right} su {total}</translation>
    </message>
    <message>
        <source>Train</source>
        <extracomment>A button: start today's practice.</extracomment>
        <translation>Allenamento</translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>In tutto ne hai risolto %Ln.</numerusform>
            <numerusform>In tutto ne hai risolti %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WayPage</name>
    <message>
        <source>rating in Links</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>valutazione in Links</translation>
    </message>
    <message numerus="yes">
        <source>rating, after %n more game(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>valutazione, tra %n partita</numerusform>
            <numerusform>valutazione, tra %n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>rating in Links, up {points}</source>
        <extracomment>A text in lower case is the caption under a figure. {points}: a number.</extracomment>
        <translation>valutazione in Links, +{points}</translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>su %n stella</numerusform>
            <numerusform>su %n stelle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>su %n capitolo</numerusform>
            <numerusform>su %n capitoli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>su %n trofeo</numerusform>
            <numerusform>su %n trofei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>giorno di fila</numerusform>
            <numerusform>giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Card backs and tables to earn</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Dorsi e tavoli da conquistare</translation>
    </message>
    <message>
        <source>Trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>Trofei</translation>
    </message>
</context>
<context>
    <name>WeaknessRow</name>
    <message>
        <source>Train This</source>
        <translation>Allenati su questo</translation>
    </message>
    <message>
        <source>To work on: {theme}. Lately, such errors take {cost} off your chance in a game.</source>
        <extracomment>{theme}: a lesson's name. {cost}: a percentage.</extracomment>
        <translation>Da migliorare: {theme}. Di recente, questi errori ti costano {cost} di probabilità a partita.</translation>
    </message>
    <message>
        <source>To work on: {theme}.</source>
        <extracomment>{theme}: a lesson's name.</extracomment>
        <translation>Da migliorare: {theme}.</translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message numerus="yes">
        <source>%n of the last seven days counted</source>
        <translation>
            <numerusform>%n giorno valido negli ultimi sette</numerusform>
            <numerusform>%n giorni validi negli ultimi sette</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinText</name>
    <message>
        <source>A file showed moves of this deal</source>
        <translation>Un file ha mostrato mosse di questa smazzata</translation>
    </message>
    <message>
        <source>You had a hint on an earlier go</source>
        <translation>Hai usato un consiglio in un tentativo precedente</translation>
    </message>
    <message>
        <source>The coach told you when to go back</source>
        <translation>Il coach ti ha detto quando tornare indietro</translation>
    </message>
    <message>
        <source>The coach helped with this deal</source>
        <translation>Il coach ti ha dato una mano in questa smazzata</translation>
    </message>
    <message>
        <source>Your first win</source>
        <translation>La tua prima vittoria</translation>
    </message>
    <message>
        <source>Your best time at this level</source>
        <translation>Il tuo miglior tempo a questo livello</translation>
    </message>
    <message>
        <source>Your first win at this level</source>
        <translation>La tua prima vittoria a questo livello</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n vittoria di fila</numerusform>
            <numerusform>%n vittorie di fila</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n giorno di fila</numerusform>
            <numerusform>%n giorni di fila</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln punti</numerusform>
        </translation>
    </message>
</context>
</TS>
