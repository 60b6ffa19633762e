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
        <source>Still leave {cards}, and draw: %n card(s) to go.</source>
        <translation>
            <numerusform>Still leave {cards}, and draw: %n card to go.</numerusform>
            <numerusform>Still leave {cards}, and draw: %n cards to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Counting</name>
    <message numerus="yes">
        <source>{pair}: make %n more pair(s) inside the piles.</source>
        <translation>
            <numerusform>{pair}: make %n more pair inside the piles.</numerusform>
            <numerusform>{pair}: make %n more pairs inside the piles.</numerusform>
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
    <message numerus="yes">
        <source>Then turn the stock %n time(s), and {card} can pair with {other}.</source>
        <translation>
            <numerusform>Then turn the stock %n time, and {card} can pair with {other}.</numerusform>
            <numerusform>Then turn the stock %n times, and {card} can pair with {other}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then turn the stock %n time(s), and {card} can go.</source>
        <translation>
            <numerusform>Then turn the stock %n time, and {card} can go.</numerusform>
            <numerusform>Then turn the stock %n times, and {card} can go.</numerusform>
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
    <name>Reasons</name>
    <message numerus="yes">
        <source>{card} then waits in the waste: its nearest partner, {other}, is under %n card(s).</source>
        <translation>
            <numerusform>{card} then waits in the waste: its nearest partner, {other}, is under one card.</numerusform>
            <numerusform>{card} then waits in the waste: its nearest partner, {other}, is under %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} must then wait for {any_stock_card} from the stock, with %n card(s) shut in under it.</source>
        <translation>
            <numerusform>{card} must then wait for {any_stock_card} from the stock, with a card shut in under it.</numerusform>
            <numerusform>{card} must then wait for {any_stock_card} from the stock, with %n cards shut in under it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It uses up {other}, which could have removed {card} from the %n card(s) under it.</source>
        <translation>
            <numerusform>It uses up {other}, which could have lifted {card} off the card under it.</numerusform>
            <numerusform>It uses up {other}, which could have lifted {card} off the %n cards under it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} can then only pair with {other}, which is under %n card(s).</source>
        <translation>
            <numerusform>{card} can then only pair with {other}, which is under one card.</numerusform>
            <numerusform>{card} can then only pair with {other}, which is under %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It leaves {card} on %n card(s), in the taller pile.</source>
        <translation>
            <numerusform>It leaves {card} on one card, in the taller pile.</numerusform>
            <numerusform>It leaves {card} on %n cards, in the taller pile.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message numerus="yes">
        <source>Its nearest partner, {card}, is under %n card(s).</source>
        <translation>
            <numerusform>Its nearest partner, {card}, is under one card.</numerusform>
            <numerusform>Its nearest partner, {card}, is under %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Errors cost you %n point(s) along the way</source>
        <translation>
            <numerusform>Errors cost you %n point along the way</numerusform>
            <numerusform>Errors cost you %n points along the way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>luck gave %n back</source>
        <translation>
            <numerusform>luck gave %n back</numerusform>
            <numerusform>luck gave %n back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>luck added %n point(s)</source>
        <translation>
            <numerusform>luck added %n point</numerusform>
            <numerusform>luck added %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>luck took %n point(s)</source>
        <translation>
            <numerusform>luck took %n point</numerusform>
            <numerusform>luck took %n points</numerusform>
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
