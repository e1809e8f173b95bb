"""Sentences as a GM would say them, each with the exact line that it means, or nothing if it must be refused.

They are model-labelled. A `|` gives the line, and `after` first plays one of its own.
"""

# 1 Ash with 2 Pikachu and 3 Eevee (benched); 4 Misty with 5 Staryu; 6 and 7 Pidgeys; 8 Rattata; 9 Oddish; 10 Abra.
FIFTH_TABLE = (
    "trainer Ash lv=5 hp=9/30 dex=12 wis=12 handling=2 money=900 bag=poke:5,great:2,potion:3,antidote:1",
    "add pikachu owner=ash lv=5 hp=20/32 moves=thunder-shock,quick-attack,growl,take-down item=oran-berry ability=",
    "add eevee owner=ash lv=3 moves=tackle ability=",
    "trainer Misty lv=5 hp=9/30 dex=14 handling=1 money=100 bag=poke:2,potion:2,super-potion:1",
    "add staryu owner=misty lv=5 hp=10/30 moves=water-gun,tackle ability=",
    "add 2 pidgey lv=3 hp=20 moves=tackle,gust ability=",
    "add rattata lv=2 hp=15 moves=tackle ability=",
    "add oddish lv=3 hp=20 moves=absorb ability=",
    "add abra lv=2 hp=15 ability=",
    "status rattata asleep",
)
FIFTH = """
Oddish does 5 damage to Pikachu | hit 2 5
put Oddish on timid tactics | set 9 tactics=timid
put both pidgeys on manual | set 6,7 tactics=manual
Oddish is timid
Pikachu takes 7 points of fire damage. | hit 2 7 fire
the wild rattata takes 1d6 + 2 | hit 8 1d6+2
both pidgeys take 4 each | hit 6,7 4
Pikachu, Staryu and Oddish take 3 damage | hit 2,5,9 3
Misty's Staryu is hit by Oddish for 6 | hit 5 6
Staryu takes 6 damage from Oddish | hit 5 6
Rattata hurts itself for 2 | hit 8 2
5 damage to pidgey b | hit 7 5
Pikachu loses 4 hit points | hit 2 4
staryu take 5 | hit 5 5
pikachu take 5
Ash's Staryu takes 5
the wild pikachu takes 5
pidgey takes 5
2 pidgeys take 5
Pikachu takes no damage
Pikachu doesn't take 5
Pikachu takes half of 10
Pikachu takes 5 twice
Pikachu takes 5 hp from Oddish
Pikachu would take 5
if Pikachu takes 5
does Pikachu take 5?
Pikachu takes 5?
Pikachu takes 5 and Oddish takes 3
Pikachu or Oddish takes 5
everyone but Ash takes 5
Pikachu takes 5 and is poisoned
Pikachu misses Oddish
Oddish hits Pikachu
5 hp to Pikachu
no damage to Pikachu
not poisoned
a critical hit!
Ash loses 200
pikachu has 12 hp left | set 2 hp=12
Staryu is down to 3 hp | set 5 hp=3
Staryu is down 3 hp
Pikachu heals 5 | heal 2 5
Staryu heals Pikachu for 6 | heal 2 6
Pikachu is healed by 4 hp | heal 2 4
heal Misty's Staryu to full | heal 5
Pikachu gains 5 temporary hp | temp 2 5
heal pikachu to 25
heal pikachu?
Ash heals Pikachu
Pikachu gains 5
Rattata faints! | faint 8
Pikachu knocks out the rattata | faint 8
Oddish is knocked out by Staryu | faint 9
Rattata almost faints
did Rattata faint?
rattata wakes up | cure 8 asleep
Rattata is no longer asleep | cure 8 asleep
Rattata isn't asleep
Rattata doesn't wake up
Rattata tries to wake up
Pikachu wakes up
Oddish poisons Pikachu | status 2 poisoned
Pikachu is poisoned by Oddish | status 2 poisoned
Staryu's confused for 2 rounds | status 5 confused 2
Oddish puts Staryu to sleep | status 5 asleep
Pidgey A falls prone | status 6 prone
Pikachu is not poisoned
Pikachu is immune to poison
Pikachu might be poisoned
Pikachu is poisoned for 2 minutes
is Pikachu poisoned
Pikachu sleeps 3
Pikachu uses Thunder Shock on Pidgey B | use 2 thunder-shock 7
Pikachu, use Quick Attack on the wild Oddish! | use 2 quick-attack 9
Pikachu attacks Oddish with Quick Attack and rolls a 17 | use 2 quick-attack 9 roll=17
Staryu uses water gun at Abra with advantage | use 5 water-gun 10 adv
Pidgey A tackles Misty's Staryu | use 6 tackle 5
Pikachu growls at both pidgeys | use 2 growl 6,7
Pikachu is tackled by Pidgey A
Pikachu uses Thunder Shock on Oddish and misses
Pikachu uses Thunder Shock on Oddish for 9 damage
Pikachu hits Oddish with Thunder Shock
Pikachu uses Thunder Shock twice
Pikachu will use Growl
Pikachu uses Water Gun on Oddish
Pikachu attacks Oddish
Ash throws a Poké Ball at Rattata | ball 8 poke by=1
Misty throws a pokeball at pidgey b and rolls 19 | ball 7 poke 19 by=4
misty rolled 15 to catch rattata | ball 8 roll=15 by=4
Ash rolled a total of 25 to catch Oddish with a great ball | ball 9 great total=25 by=1
Ash tries to catch Abra | ball 10 by=1
throw a pokeball
Ash catches Rattata
Ash throws a pokeball at Rattata 13 and rolls 19
Ash throws 2 pokeballs at Rattata
Ash throws Misty's pokeball at Rattata
Ash throws a pokeball at Rattata and misses
Pikachu throws a pokeball at Rattata
Ash throws a pokeball to Misty
Ash gives Misty 2 pokeballs | bag 4 poke +2 from=1
Misty hands a super potion to Ash | bag 1 super-potion +1 from=4
Ash takes 2 potions from Misty | bag 1 potion +2 from=4
Misty gets a great ball from Ash | bag 4 great +1 from=1
take a potion from Ash | bag 1 potion -1
give ash 3 potions | bag 1 potion +3
Ash finds 2 potions | bag 1 potion +2
Misty loses a poke ball | bag 4 poke -1
Ash has 7 great balls left | bag 1 great 7
Ash gives Misty 9 pokeballs
Ash gives Misty his potions
Ash gives Misty some potions
Ash gives Ash a potion
Ash gives 2 potions
Misty is given 2 potions by Ash
Ash and Misty find 2 potions
Ash has a potion
Ash needs 2 potions
Ash gives Pikachu a potion
Ash gives Misty an Eevee
Misty drinks a potion | use 4 potion 4
Ash uses a potion on himself | use 1 potion 1
Ash uses a potion on Misty's Staryu | use 1 potion 5
Misty uses a super potion on Ash | use 4 super-potion 1
Ash uses a potion on his Pikachu | use 1 potion 2
use a potion on Staryu | use 4 potion 5
Pikachu eats its oran berry | use 2 oran-berry
Ash uses a potion on his Staryu
Ash uses Misty's potion
Ash uses 2 potions on Pikachu
Pikachu drinks a potion
use a potion
give ash 500
ash buys 3 ultra balls
Misty sells a potion | sell 4 potion
buy 2 potions for Ash | buy 1 potion 2
Ash bought a potion for $200 | buy 1 potion price=200
Ash pays 200 for a potion
give Ash $500 | set 1 money=+500
Misty finds 50 money | set 4 money=+50
Ash spends ₽200 | set 1 money=-200
Ash gives Misty $200
Ash owes Misty $200
Misty spends $500
Pikachu gains 100 xp | set 2 xp=+100
award 50 xp to Staryu | set 5 xp=+50
Pikachu needs 100 xp
the party gains 300 xp
Pikachu gains a level | level 2
Pikachu gains 2 levels
Pikachu's AC is 15 | set 2 ac=15
Pikachu's AC is +2
Pikachu's stealth is 18
Pikachu's AC goes up by 2
Pikachu moves forward
Ash caught Zubat
Eevee learns Quick Attack | set 3 moves=+quick-attack
Pikachu forgets Growl | set 2 moves=-growl
rename eevee to Eve | set 3 name=Eve
Misty has an Eevee | add eevee owner=4
Ash has an Eevee
a wild Pidgey appears | add pidgey
A wild Zubat appears! | add zubat
three level 4 Zubats appear | add 3 zubat lv=4
add a shiny wild Geodude | add geodude shiny
zubats appear
a wild Pidgey attacks Pikachu
no Zubat appears
a wild Oddish appears after hide oddish
Oddish appears | reveal 9 after hide oddish
add trainer Brock lv=3 | trainer Brock lv=3
Ash recalls Pikachu | recall 2
Ash recalls Staryu
Ash sends out Eevee instead of Pikachu | send 3 for=2
Ash swaps Pikachu for Eevee | send 3 for=2
Misty sends out Eevee
Go, Eevee! | send 3
Abra runs away | flee 10
Abra tries to flee
Ash rolled 18 for initiative | init 1 18
Misty rolls a natural 18 for initiative | init 4 roll=18
Misty rolls initiative | init 4
Ash rolled 18 for initiative and Misty 12
Ash rolled a 14 on his perception check | check 1 perception 14
Pikachu makes a dexterity saving throw dc 13 | save 2 dex dc=13
Pikachu fails its dex save
Pikachu saves
it starts raining | scene rain
it's hailing | scene hail
it gets dark | scene underwater dark after scene underwater
the rain stops | scene clear after scene rain
the rain stops after scene sun
it is not raining
it looks like rain
start the battle | next
start the battle after next
the encounter is over | end
the fight is not over
the party takes a long rest | rest
Ash takes a long rest
new round
a trainer appears
attack Staryu with Pikachu after set staryu moves=withdraw
undo that | undo
"""

# 1 Leaf with 2 Pidgeot; 3 Machop; 4 Meowth.
PTE_TABLE = (
    "new Cliffs pte",
    "define move chop ac=2 damage=2d6 type=fighting",
    "trainer Leaf lv=5 hp=30 speed=9 weight=100 size=medium bag=poke:3",
    "add pidgeot owner=leaf lv=12 hp=60 speed=24 defense=9 sky=12 power=5 size=medium",
    "add machop lv=6 hp=40 attack=14 speed=10 power=4 overland=5 rarity=1 moves=chop",
    "add meowth lv=6 hp=9/40 speed=10 defense=5 rarity=1",
)
PTE = """
Machop chops Pidgeot | use 3 chop 2
Machop uses chop on Meowth rolling 15 | use 3 chop 4 roll=15
Meowth is on fire | status 4 on-fire
Meowth wakes up | cure 4 sleep after status 4 sleep
Pidgeot flies up to 10 m | fly 2 10
Pidgeot takes off | fly 2
Pidgeot lands | land 2 after fly 2 3
Pidgeot picks up Leaf | lift 2 leaf
Machop lifts 40 kg | lift 3 40kg
Pidgeot drops Leaf | drop 2 leaf after lift 2 leaf
Machop moves 10 feet | move 3 10ft
Machop's speed is 12 | set 3 speed=12
Leaf throws a pokeball at Machop | ball 3 poke by=1
Leaf is lifted by Pidgeot
Pidgeot flies 10 m
Pidgeot doesn't land after fly 2 3
Machop drops dead after lift 3 10
Machop moves 3 squares
Machop's attack falls by 1
heal me
Machop gains 100 xp
it starts raining
Leaf rolls stealth
"""

# 1 Jessie with 2 Ekans; 3 James with 4 Koffing; 5 Tangela.
ROCKET_TABLE = (
    "new Heist rocket",
    "trainer Jessie rating.prowl=2 bag=poke:2",
    "add ekans owner=jessie affection=3",
    "trainer James",
    "add koffing owner=james affection=2",
    "add tangela",
)
ROCKET = """
Jessie takes 1 harm | harm 1 +1
Jessie and James take 2 harm | harm 1,3 +2
Jessie rolls prowl | action 1 prowl
Ekans battles Tangela | battle 2 vs=5
Koffing battles a Geodude | battle 4 vs=geodude
James befriends Tangela | befriend 5 by=3
Tangela joins Jessie | befriend 5 by=1
Jessie gives James a pokeball | bag 3 poke +1 from=1
James's Koffing faints | faint 4
Jessie takes no harm
Jessie avoids 1 harm
James takes 1 harm for Jessie
Jessie rolls badly
Ekans beats Tangela
Jessie's Koffing faints
Jessie throws a pokeball at Tangela
Jessie steals a pokeball from James
"""
