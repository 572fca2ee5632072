"""Other words for verbs and for things."""

# Rarer verbs, after the plain words for each. They count only where no command can read the line.
_TABLE = """
    examine: exam ex exa analyse analyze scan scrutinise scrutinize survey regard eye weigh measure test ogle trace
    examine: recognize discern perceive behold witness spy spot notice xx
    look: gaze stare glance squint ll
    search: explore scour ransack frisk rifle probe sift comb scavenge seek locate
    read: review
    take: nab scoop salvage recover capture clutch grasp grip unhook uproot reap rescue dislodge unpin untack nick
    take: repossess heft unmount unhang untuck
    drop: ditch relinquish shed unload
    put: position situate pile stack mount install hook slot affix
    give: grant gift award bestow proffer
    show: display flash exhibit
    open: unclasp unbutton unstopper uncap unbox unlace
    close: slam seal cork latch zip stopper
    push: depress click bump jostle budge ram disturb mash scoot wheel propel
    pull: wrench jerk retract reel winch lug tow extend
    turn: swivel tilt invert revolve twirl twiddle reverse swirl whirl pivot steer
    turn on: boot enable energise energize power engage trigger launch
    turn off: silence mute dim
    touch: caress fondle finger palm
    rub: scrape buff massage wax sponge towel smooth lather squeegee sand burnish
    wave: flourish wiggle jiggle waggle wag flap fan dangle juggle rock flutter swish
    knock: bang pound drum hammer
    squeeze: crumple squash squish wring compress scrunch knead flatten grind milk
    break: bust splinter mangle ruin damage vandalise vandalize sabotage shred pop puncture split burst fracture
    break: detonate explode wreck deface crunch rend rupture cleave smush
    cut: snip clip prune shear slit whittle dice mince shave chisel gouge sliver scythe mow
    stab: pierce impale spear skewer jab lunge inject prick
    attack: battle charge maul beat club clobber harm hurt injure execute strangle choke throttle behead duel swat bat
    attack: stomp trample headbutt elbow whip flog smite spank bludgeon
    tie: gag tape glue staple clamp nail pin link stitch sew strap buckle
    untie: unknot unravel untangle unstrap unbuckle
    tinker: load reload unjam tamper focus balance aim align deflate wire program debug configure customize refuel
    tinker: recharge strum toot honk beep unwind rewind restring rebuild improve reattach manipulate tweak alter modify
    tinker: assemble disassemble rewire calibrate arrange rearrange tidy inflate coil curl crease shape mould mold weave
    tinker: braid knit solder weld splice patch prime cock unbend unlink shuffle sort organize organise decorate dye
    tinker: colour color stain disengage override bypass
    eat: munch gobble dine ingest chomp feast snack wolf
    drink: imbibe guzzle chug lap
    smell: inhale whiff snuffle
    pour: drain decant trickle squirt spray drizzle dribble slosh
    wear: sport
    extinguish: unlight
    gesture: complain grumble protest object flinch cringe cower gape pant wheeze hiccup drool sweat swoon chuckle smirk
    gesture: sob moan gasp wince blush pout glare applaud curtsy beckon snore burp shudder belch fart pee urinate vomit
    gesture: puke grunt mutter mumble whimper whine sniffle scowl grimace gulp tremble fidget flex exercise exhale sulk
    gesture: snort
    thank: appreciate
    comfort: encourage hush shush placate appease pacify
    speak: pronounce exclaim declare announce murmur state intone
    think: decide guess hope believe worry forget muse brood dream daydream contemplate reflect wonder imagine
    think: concentrate
    sneak past: avoid
    cover: blindfold shroud veil muffle
    listen: hark hearken overhear
    lock: bolt padlock secure
    dip: wet moisten dampen immerse submerge
    take off: strip disrobe undress unwear
    burn: smoke incinerate singe char cremate
    write: jot scrawl sign print pen sketch doodle paint mark label
    talk: distract converse address interview interrogate hail confront contact gossip
    ask: query quiz inquire enquire request
    tell: warn notify report advise
    shout: holler bellow roar howl shriek screech bark meow miaow moo woof quack oink hoot squawk growl hiss
    sing: croon yodel serenade
    threaten: shoo frighten menace scold mock tease bully annoy provoke challenge heckle pester berate
    kiss: cuddle snuggle love seduce smooch nuzzle
    pray: bless prostrate
    jump: fly bounce vault spring
    climb: clamber shin scramble
    go: come jog sprint dash rush trudge hike stride saunter amble
    throw: skip chuck flick bowl
    approach: tiptoe near
    leave: depart withdraw
    sit: squat perch recline lounge
    wait: pause linger loiter idle
    sleep: slumber
    swim: float
    buy: procure
    sell: pawn vend peddle
    use: utilise utilize employ work
    help: instructions manual menu
    inventory: invent items belongings possessions
"""
SYNONYMS = {
    word: plain.strip()
    for plain, _, words in (row.partition(":") for row in _TABLE.strip().split("\n"))
    for word in words.split()
}

# Words for the same thing. They count only where the word that was typed names nothing.
_TWINS = """
    fridge refrigerator, bike bicycle, tv television, tarp tarpaulin, photo photograph, sofa couch, tap faucet,
    trousers pants, rug carpet, wardrobe closet, lift elevator, biscuit cookie, glasses spectacles,
    rubbish trash garbage, grey gray, axe ax, plough plow, jail gaol, jailer gaoler, pedlar peddler,
    sceptre scepter, phone telephone, stove cooker, torch flashlight, cupboard cabinet, bin trashcan,
    stairs staircase, donut doughnut, jewellery jewelry, whisky whiskey, mould mold, pyjamas pajamas, tyre tire,
    disc disk, cheque check, curtain drapes, cellar basement, rucksack knapsack, pail bucket,
    kid child, cat kitty, dog doggy, rock stone, cup mug, note message, painting picture,
    draught draft, doctor dr, armour armor, neighbour neighbor, harbour harbor
"""
TWINS = {word: set(group.split()) for group in _TWINS.split(",") for word in group.split()}
