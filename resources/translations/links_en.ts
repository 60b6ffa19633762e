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
        <extracomment>The count says how many pairs of two ranks must still be made between two piles. {pair}: two ranks, such as 4 + 9.</extracomment>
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
        <extracomment>{number}: a number. {result}: such as Won or Lost.</extracomment>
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
        <extracomment>{questions}: a text such as “8 questions”.</extracomment>
        <translation>
            <numerusform>{questions}, %n from your own games</numerusform>
            <numerusform>{questions}, %n from your own games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n trophies</source>
        <extracomment>{won}: a number.</extracomment>
        <translation>
            <numerusform>{won} of %n trophy</numerusform>
            <numerusform>{won} of %n trophies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message numerus="yes">
        <source>%n shuffle(s) in 100 can be won.</source>
        <translation>
            <numerusform>%n shuffle in 100 can be won.</numerusform>
            <numerusform>%n shuffles in 100 can be won.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Journey</name>
    <message numerus="yes">
        <source>{stars} of %n star(s)</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {stars}: a number of stars, or a row of them.</extracomment>
        <translation>
            <numerusform>{stars} of %n star</numerusform>
            <numerusform>{stars} of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n stop(s) won</source>
        <extracomment>A stop is one game on the Journey's map, like a level in a puzzle game. {won}: a number.</extracomment>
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
    <name>Locks</name>
    <message numerus="yes">
        <source>{cards} lies on its last partner(s), {partners}</source>
        <extracomment>A clause that says why some cards can never leave. It ends a sentence, and has no full stop. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partners}: one or more cards' signs.</extracomment>
        <translation>
            <numerusform>{cards} lies on its last partner, {partners}</numerusform>
            <numerusform>{cards} lies on its last partners, {partners}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message numerus="yes">
        <source>played</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>played</numerusform>
            <numerusform>played</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>won</numerusform>
            <numerusform>won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your rating needs %n more game(s).</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>Your rating needs %n more game.</numerusform>
            <numerusform>Your rating needs %n more games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your last %n deal(s); the line runs from {date}.</source>
        <extracomment>A text in lower case is the caption under a figure. {date}: a whole date in the locale's long form.</extracomment>
        <translation>
            <numerusform>From %n deal so far, on {date}.</numerusform>
            <numerusform>Your last %n deals; the line runs from {date}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won unaided</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln won unaided</numerusform>
            <numerusform>%Ln won unaided</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln won with help</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln won with help</numerusform>
            <numerusform>%Ln won with help</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lost</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln lost</numerusform>
            <numerusform>%Ln lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stuck</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln stuck</numerusform>
            <numerusform>%Ln stuck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>%Ln unfinished</numerusform>
            <numerusform>%Ln unfinished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln impossible</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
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
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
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
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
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
    <name>Reasons</name>
    <message numerus="yes">
        <source>{cards} lie(s) on {partner}.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names. {partner}: the card that another must pair with, as {card}.</extracomment>
        <translation>
            <numerusform>{cards} lies on {partner}.</numerusform>
            <numerusform>{cards} lie on {partner}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) at the bottom of a pile.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} is at the bottom of a pile.</numerusform>
            <numerusform>{cards} are at the bottom of their piles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} is buried.</numerusform>
            <numerusform>{cards} are buried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} lie(s) buried in the waste.</source>
        <extracomment>With plural forms, the number is that of the cards in {cards}. {cards}: one or more cards' signs, as a list. In speech, their whole names.</extracomment>
        <translation>
            <numerusform>{cards} is buried in the waste.</numerusform>
            <numerusform>{cards} are buried in the waste.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShowMePresenter</name>
    <message numerus="yes">
        <source>{move} throws away about %n game(s) in 100.</source>
        <extracomment>{move}: a pair such as 4♠ + 9♥, a king's sign, or Names' “drawing” or “turning the waste over”. It takes no ending.</extracomment>
        <translation>
            <numerusform>{move} throws away about %n game in 100.</numerusform>
            <numerusform>{move} throws away about %n games in 100.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more move(s) are played.</source>
        <translation>
            <numerusform>%n more move is played.</numerusform>
            <numerusform>%n more moves are played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n draw(s), {card} comes.</source>
        <extracomment>{card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
        <translation>
            <numerusform>After %n draw, {card} comes.</numerusform>
            <numerusform>After %n draws, {card} comes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>{place}, %n card(s), face down</source>
        <extracomment>Only a screen reader says this. {place}: a place's name, such as “pile 3”, or its number in a row.</extracomment>
        <translation>
            <numerusform>{place}, %n card, face down</numerusform>
            <numerusform>{place}, %n cards, face down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) played.</source>
        <extracomment>Only a screen reader says this.</extracomment>
        <translation>
            <numerusform>%n move played.</numerusform>
            <numerusform>%n moves played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drawn: {card}. %n left.</source>
        <extracomment>Only a screen reader says this. {card}: a card's sign, such as 7♠, which takes no ending. It may have words after it, as “7♠ in the waste”. In speech, its whole name.</extracomment>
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
        <extracomment>{goals}: a list of the stars earned.</extracomment>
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
    <message numerus="yes">
        <source>A missed day was forgiven. Another can be in %n day(s).</source>
        <translation>
            <numerusform>A missed day was forgiven. Another can be in %n day.</numerusform>
            <numerusform>A missed day was forgiven. Another can be in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainingPage</name>
    <message numerus="yes">
        <source>From {first} to {last}, over %Ln answer(s).</source>
        <extracomment>{first}: the first of two: a card's sign, a move, a number or a rule's name. {last}: the last of several: a move or a number.</extracomment>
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
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>rating, after %n more game</numerusform>
            <numerusform>rating, after %n more games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n star(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>of %n star</numerusform>
            <numerusform>of %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n chapter(s)</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>of %n chapter</numerusform>
            <numerusform>of %n chapters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>of %n trophies</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
        <translation>
            <numerusform>of %n trophy</numerusform>
            <numerusform>of %n trophies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>day(s) in a row</source>
        <extracomment>A text in lower case is the caption under a figure.</extracomment>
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
