"""The words that the pack format has had from the start. Never add to them.

Any other word of the engine or of a plug-in gives way to a pack that uses it as a name of its own. So the engine can
gain words without changing what a finished game means.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The commands. A pack's verb of such a name adds to the command.
KEYWORDS = _words("""
    again alias approach ask attack bar block break bribe build burn buy cast chop claim climb close coat crush cut
    demolish dig dip dismiss dodge drink drop eat enter equip erase examine exit extinguish fill flee found gear give go
    guilds help hint history hold introduce inventory join journal learn leave load lock look loot make map mix new oops
    open order pay permit persuade pick pickpocket plot pour punch put quit read recipes reclaim recruit redo release
    rest retreat revoke route save saves search sell sheathe shoot skin slash sleep sneak stab status steal surrender
    switch take talk tell throw time transfer travel treat unbar undo unequip unlock upkeep use wait wake wares write
""")

# The commands' other words. A pack's verb of such a name is tried first, and the command next.
ALIASES = _words("""
    ? abandon advance allow anoint apply bandage barter bash become bind blend brandish browse butcher carve charm chat
    check clue collect combine command commands construct consume convince craft creep crouch defend directions discard
    doff don douse duck dunk engrave eq equipment erect escape factions fight flatter g get goto grab greet h hack
    haggle hand head heal hello hi hide hints hire hist hit hurl i ignite inform inscribe insert inspect inv invoke j k
    kick kill kindle l land light list lockpick m name nap notes o offer operate parry permits pinch place plots prices
    purchase q quaff quest question quests refill remove resign restart restore rob rouse rs rummage run saw scale score
    scribble sever shatter shop shut sip slap smear snuff spill splash st standing stats store stow strike study swipe t
    tend tip toss trade train tunnel unclaim uneq unwield verbs walk wear whoami wield x yield z
""")

# No verb of a pack can have the name of one of these events.
EVENTS = _words("""
    achieved advanced afflict afflicted alias aliased answered approach approached arrest arrived ask assign assigned
    attack attacked author_inspect author_messages author_reload author_spawn author_teleport author_trace award awarded
    bar barred began blaze block blown botched bought braced break bribe bribed broke_out build built burn burnt buy
    call cast caught challenged changed changed_hands chop claim claimed climb climbed close closed coat condition_due
    confiscated cornered crime crush cure cured cut dawn decide defend demolish demolished dented destroy destroyed died
    dig dip dipped discovered dismiss dismissed dodge drain drained drank drink drop dropped dusk eat eaten eluded ended
    enter entered equip equipped erase erased evaporate examine examined exit exited expose extinguish extinguished fall
    favour favoured fell fill filled fined finished fled flee flowed forfeited found founded freed gear gear_shown give
    given go gripped guilds guilds_shown harmed head_for heal healed hearken hearkened heat help help_shown hint hinted
    history history_shown hold hurt informed introduce introduced inventory inventory_shown jailed join joined journal
    journal_shown kindled lapsed learn learn_recipe leave left levelled lifted load loaded lock lock_held lock_picked
    locked look looked loot looted lose lost_grip made make map map_shown missed mistreated mix move moved new noise
    open opened order pacify pass_through pay peered permit permitted persuade persuaded perused pick pickpocket placed
    plot plot_shown pour poured practise provoke provoked punch put quit quitted ranked reacted read rebuffed
    recipe_learnt recipes recipes_listed reclaim reclaimed recognised recruit recruited redo redone regard regarded
    release released reported rest rested restock resumed retreat retreated reveal revive revived revoke revoked ripen
    ripened roster roster_shown round route route_shown rule_due save saved saves saves_shown say score scored search
    searched seep sell sentence_over set set_off settled share sheathe sheathed shoot shrugged skill_rose skin skinned
    slash sleep slipped sneak sneaked sold sounded spawn spawned spell_cast spell_learnt spill stab status status_shown
    steal steeped stolen stopped_short struck studied summon_weather sun_due surrender switch switched tag tagged take
    taken talk talked teach tell throw time time_passed time_told transfer transferred travel treat treated unaffected
    unbar unbarred undo undone unequip unequipped unlock unlocked untag untagged upkeep upkeep_due upkeep_missed
    upkeep_paid use vacated waft wait wake walk_up walked_up wander wares wares_shown weather_changed weather_due
    weathered welled went win witness woke work worked wound wounded write wrote
""")

# The keys, queries and relations. After a dot, they outrank a pack's variable.
VALUES = _words("""
    about acts_as admits afflictions afflicts aim aliases alive aloft appointment_kept armour article asked asleep
    barred bears becomes best_seat blaze body borne_by bounty buildable built_from burning burns_for capacity carcass
    casts challenged climate clock closed comfort concealment conducted_by container contains contents cooldown copies
    cost count culprit damage damage_taken damaged dark date day dead delay density description digs discreet dislikes
    displays disposition do doing draws dressing dries drunk edible element elements empty ending endless ends enterable
    every exits exp exp_per_level fades failed fails fanned fighting fighting_stance fine finished fixed flammable
    flavor foe follows format frozen fumed_by gap gas gives_off glowing goals goals_paused gold gone gossip grants
    greeting grip gropes guild hands hardness has hates heals health health_lost hears hearsay height held help hidden
    hint holds honest hostile hour housing hunts id if ilvl immune_to in ingredients inscriptions instigator intro jail
    jailed joined kept_for key kindles knows last_crime last_fight_move lasts lawful leader leads learnt level lifts
    likes liquid liquids lit litres lock locked loss loudness loves makes mana mana_spent marking material max_health
    max_ilvl max_inventory max_level max_mana max_power max_primary max_requirement max_stamina meal meek messages
    minutes minutes_burnt mixes modifies name nameless near needs night notices npc oily on onset open openable
    opening_in_fight opinions opponent otherwise outcome outdoors overdue owner owns pace pail parent parts permits
    phrasings pieces place player plot plural pooled portable position practice prevents prey price primary priority
    pronoun proof puddle pursues quest_events quest_progress race race_is_open races range rank ranks reaches reactions
    recipes refuse relief renews replaces repute requirement requires restock reward right roams rules say scenery
    schedule score secret seed sees serving sharp shield shoots shorthands shrug size skill skills skinned slender
    slippery slot smell sneaking sound spare_hands spells spells_ready_at stacks stage stages stamina standing start
    start_hour starts station stays steady stealing stock stockist stolen strike_verb style success suits
    summoned_weather supporter swayed syntax target teaches text thick thief tick times title tools top topics
    transparent undrinkable unique unlisted unlocked unseen_by unsold upkeep value verb vessel victory_exp vigour
    visited visitors wage was water_supply watertight wears weather weathered weight wet worked worn wounded wounds
""")

# The stock verbs to which a pack's verb of the same name may be a patch. It replaces any later one whole.
STOCK = _words("""
    activate agree cancel comfort deactivate dry follow gesture jump kiss knock listen pet pray pull push row rub shout
    show sing sit smell speak squeeze stand swim taste thank think threaten tie tinker touch turn untie warm wash wave
""")
