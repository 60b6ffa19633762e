<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BackupDialogs</name>
    <message numerus="yes">
        <source>Brought up to date: %Ln game(s).</source>
        <translation>
            <numerusform>Brought up to date: %Ln game.</numerusform>
            <numerusform>Brought up to date: %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson(s)</source>
        <translation>
            <numerusform>%Ln lesson</numerusform>
            <numerusform>%Ln lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved puzzle(s)</source>
        <translation>
            <numerusform>%Ln solved puzzle</numerusform>
            <numerusform>%Ln solved puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stop(s) of the Journey</source>
        <translation>
            <numerusform>%Ln stop of the Journey</numerusform>
            <numerusform>%Ln stops of the Journey</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CalendarTile</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <translation>
            <numerusform>{pair}: make %n more pair inside the piles.</numerusform>
            <numerusform>{pair}: make %n more pairs inside the piles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>First try: %n card(s) left</source>
        <translation>
            <numerusform>First try: %n card left</numerusform>
            <numerusform>First try: %n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undo(s)</source>
        <translation>
            <numerusform>%n undo</numerusform>
            <numerusform>%n undos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Display</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>%n card left on the table.</numerusform>
            <numerusform>%n cards left on the table.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message numerus="yes">
        <source>Your saved games were repaired, and none is lost: %n game(s).</source>
        <translation>
            <numerusform>Your saved games were repaired, and none is lost: %n game.</numerusform>
            <numerusform>Your saved games were repaired, and none is lost: %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your saved games were damaged, and %n game(s) could be rescued.</source>
        <translation>
            <numerusform>Your saved games were damaged, and %n game could be rescued.</numerusform>
            <numerusform>Your saved games were damaged, and %n games could be rescued.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n blunder</numerusform>
            <numerusform>%n blunders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n inaccuracy</numerusform>
            <numerusform>%n inaccuracies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>Attempt {number}: {result}, %n move(s)</source>
        <translation>
            <numerusform>Attempt {number}: {result}, %n move</numerusform>
            <numerusform>Attempt {number}: {result}, %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{questions}, %n from your own games</source>
        <translation>
            <numerusform>{questions}, %n from your own games</numerusform>
            <numerusform>{questions}, %n from your own games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <translation>
            <numerusform>{won} of %n trophy</numerusform>
            <numerusform>{won} of %n trophies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <translation>
            <numerusform>{stars} of %n star</numerusform>
            <numerusform>{stars} of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <translation>
            <numerusform>{won} of %n stop won</numerusform>
            <numerusform>{won} of %n stops won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JourneyTile</name>
    <message numerus="yes">
        <source>%n stop(s) to go</source>
        <translation>
            <numerusform>%n stop to go</numerusform>
            <numerusform>%n stops to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message numerus="yes">
        <source>played</source>
        <translation>
            <numerusform>played</numerusform>
            <numerusform>played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <translation>
            <numerusform>won</numerusform>
            <numerusform>won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <translation>
            <numerusform>Your rating needs %n more game.</numerusform>
            <numerusform>Your rating needs %n more games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <translation>
            <numerusform>From %n deal so far, on {date}.</numerusform>
            <numerusform>Your last %n deals; the line runs from {date}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <translation>
            <numerusform>%Ln won unaided</numerusform>
            <numerusform>%Ln won unaided</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <translation>
            <numerusform>%Ln won with help</numerusform>
            <numerusform>%Ln won with help</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <translation>
            <numerusform>%Ln lost</numerusform>
            <numerusform>%Ln lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <translation>
            <numerusform>%Ln stuck</numerusform>
            <numerusform>%Ln stuck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <translation>
            <numerusform>%Ln unfinished</numerusform>
            <numerusform>%Ln unfinished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <translation>
            <numerusform>%Ln impossible</numerusform>
            <numerusform>%Ln impossible</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrizeRow</name>
    <message numerus="yes">
        <source>%n new prize(s)</source>
        <translation>
            <numerusform>%n new prize</numerusform>
            <numerusform>%n new prizes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePresenter</name>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>You have solved %Ln in all.</numerusform>
            <numerusform>You have solved %Ln in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This position is due again in %n day(s).</source>
        <translation>
            <numerusform>This position is due again in %n day.</numerusform>
            <numerusform>This position is due again in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pyramid</name>
    <message numerus="yes">
        <source>%n more under them.</source>
        <translation>
            <numerusform>%n more under them.</numerusform>
            <numerusform>%n more under them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stock, %n card(s), with {card} on top</source>
        <translation>
            <numerusform>stock, %n card, with {card} on top</numerusform>
            <numerusform>stock, %n cards, with {card} on top</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the pyramid.</source>
        <translation>
            <numerusform>%n card left in the pyramid.</numerusform>
            <numerusform>%n cards left in the pyramid.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingCard</name>
    <message numerus="yes">
        <source>Your choice of moves in your last %Ln game(s), beside four simulated players.</source>
        <translation>
            <numerusform>Your choice of moves in your last %Ln game, beside four simulated players.</numerusform>
            <numerusform>Your choice of moves in your last %Ln games, beside four simulated players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln game(s)</source>
        <translation>
            <numerusform>From {first} to {last}, over %Ln game</numerusform>
            <numerusform>From {first} to {last}, over %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It settles after %n more game(s).</source>
        <translation>
            <numerusform>It settles after %n more game.</numerusform>
            <numerusform>It settles after %n more games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <translation>
            <numerusform>{place}, %n card, face down</numerusform>
            <numerusform>{place}, %n cards, face down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <translation>
            <numerusform>%n move played.</numerusform>
            <numerusform>%n moves played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <translation>
            <numerusform>Drawn: {card}. %n left.</numerusform>
            <numerusform>Drawn: {card}. %n left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarRow</name>
    <message numerus="yes">
        <source>%n star(s) out of 3: {goals}.</source>
        <translation>
            <numerusform>%n star out of 3: {goals}.</numerusform>
            <numerusform>%n stars out of 3: {goals}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StreakTile</name>
    <message numerus="yes">
        <source>Your best: %n day(s).</source>
        <translation>
            <numerusform>Your best: %n day.</numerusform>
            <numerusform>Your best: %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln answer(s).</source>
        <translation>
            <numerusform>From {first} to {last}, over %Ln answer.</numerusform>
            <numerusform>From {first} to {last}, over %Ln answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s), with a bar for each. The costliest cause is first.</source>
        <translation>
            <numerusform>From %n game. The costliest cause is first.</numerusform>
            <numerusform>Your last %n games, with a bar for each. The costliest cause is first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None in your last %n game(s).</source>
        <translation>
            <numerusform>None in %n game.</numerusform>
            <numerusform>None in your last %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s)</source>
        <translation>
            <numerusform>%n position</numerusform>
            <numerusform>%n positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have solved %Ln in all.</source>
        <translation>
            <numerusform>You have solved %Ln in all.</numerusform>
            <numerusform>You have solved %Ln in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WayPage</name>
    <message numerus="yes">
        <source>rating, after %n more game(s)</source>
        <translation>
            <numerusform>rating, after %n more game</numerusform>
            <numerusform>rating, after %n more games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <translation>
            <numerusform>of %n star</numerusform>
            <numerusform>of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <translation>
            <numerusform>of %n chapter</numerusform>
            <numerusform>of %n chapters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <translation>
            <numerusform>of %n trophy</numerusform>
            <numerusform>of %n trophies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <translation>
            <numerusform>day in a row</numerusform>
            <numerusform>days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Week</name>
    <message numerus="yes">
        <source>%n of the last seven days counted</source>
        <translation>
            <numerusform>%n of the last seven days counted</numerusform>
            <numerusform>%n of the last seven days counted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinText</name>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
</TS>
