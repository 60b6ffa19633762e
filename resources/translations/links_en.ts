<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Banners</name>
    <message numerus="yes">
        <source>%n card(s) left on the table.</source>
        <translation>
            <numerusform>%n card left on the table.</numerusform>
            <numerusform>%n cards left on the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s).</source>
        <translation>
            <numerusform>%n move.</numerusform>
            <numerusform>%n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) in {time}.</source>
        <translation>
            <numerusform>%n move in {time}.</numerusform>
            <numerusform>%n moves in {time}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <translation>
            <numerusform>{pair}: make %n more pair inside the piles.</numerusform>
            <numerusform>{pair}: make %n more pairs inside the piles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The count allows it: {pair} must still be made %n time(s) inside the piles.</source>
        <translation>
            <numerusform>The count allows it: {pair} must still be made once inside the piles.</numerusform>
            <numerusform>The count allows it: {pair} must still be made %n times inside the piles.</numerusform>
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
    <name>RateChart</name>
    <message numerus="yes">
        <source>Won at the first try, over the last %n deal(s): {rate}</source>
        <translation>
            <numerusform>Won at the first try, over the last deal: {rate}</numerusform>
            <numerusform>Won at the first try, over the last %n deals: {rate}</numerusform>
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
    <name>ToolBar</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
</context>
</TS>
