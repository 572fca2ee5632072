"""Other words for verbs and for things."""

# Rarer verbs, after the plain words for each. They count only where no command can read the line.
_TABLE = """
    examine: exam ex exa analyse analyze scan scrutinise scrutinize survey regard eye weigh measure test
    look: gaze stare glance squint
    search: explore scour ransack frisk rifle probe sift comb scavenge seek
    read: review
    take: nab scoop salvage recover capture clutch grasp grip unhook uproot reap rescue
    drop: ditch relinquish shed unload
    put: position situate pile stack mount install hook slot affix
    give: grant gift award bestow proffer
    show: display flash exhibit
    open: unclasp unbutton unstopper uncap unbox unlace
    close: slam seal cork latch zip stopper
    push: depress click bump jostle budge ram
    pull: wrench jerk retract reel
    turn: swivel tilt invert revolve twirl twiddle reverse
    turn on: boot enable energise energize power engage trigger launch
    turn off: silence mute dim
    touch: caress fondle finger palm
    rub: scrape buff massage wax sponge towel
    wave: flourish wiggle jiggle waggle wag flap fan
    knock: bang pound drum hammer
    squeeze: crumple squash squish wring compress scrunch
    break: bust splinter mangle ruin damage vandalise vandalize sabotage shred pop puncture
    cut: snip clip prune shear slit whittle dice mince shave
    stab: pierce impale spear skewer jab lunge
    attack: battle charge maul beat club clobber harm hurt injure execute strangle choke throttle behead duel swat
    tie: gag tape glue staple clamp nail pin link stitch sew strap buckle
    untie: unknot unravel untangle unstrap unbuckle
    tinker: load reload unjam tamper
    tinker: manipulate tweak alter modify assemble disassemble rewire calibrate arrange rearrange tidy inflate
    eat: munch gobble dine ingest
    drink: imbibe guzzle chug lap
    smell: inhale whiff
    pour: drain decant trickle squirt spray
    wear: sport
    take off: strip disrobe undress unwear
    burn: smoke incinerate singe char cremate
    write: jot scrawl sign print pen sketch doodle paint
    talk: distract converse address interview interrogate hail
    ask: query quiz inquire enquire request
    tell: warn notify report advise
    shout: holler bellow roar howl shriek screech
    sing: croon yodel serenade
    threaten: shoo frighten menace scold mock tease bully
    kiss: cuddle snuggle
    pray: bless prostrate
    think: dream daydream contemplate reflect wonder imagine concentrate
    gesture: chuckle smirk sob moan gasp wince blush pout glare applaud curtsy beckon snore burp shudder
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
    sceptre scepter, draught draft, doctor dr, armour armor, neighbour neighbor, harbour harbor
"""
TWINS = {word: set(group.split()) for group in _TWINS.split(",") for word in group.split()}
