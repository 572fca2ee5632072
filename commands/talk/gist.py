"""What some words to a person come to, where no topic is written for them: their gist, and what they are about."""

import re

from ...engine.narration.english import noun
from ...engine.parsing import Context
from ...engine.parsing.elsewhere import anywhere, namesakes
from ...engine.parsing.lexicon import NOUN, PRONOUNS, fitting, lexicon
from ...engine.parsing.tokens import word_set, words_of
from ...engine.systems.matter.liquids import mixture_of
from ...engine.systems.talk.remarks import ALIKE, SAME, remark_like
from ...engine.systems.talk.topics import telling_words
from ...engine.systems.talk.utterances import bidding, clauses_in, form_of
from ...engine.world import Entity
from ...engine.world.dictionary import nouns_for
from ...engine.world.traits import NPC

# The first that fits. They are matched against the words in lower case, with single spaces between.
_GISTS = {
    gist: re.compile(rf"\b(?:{pattern})(?!\S)")
    for gist, pattern in {
        "comfort": "(nobody|no one|won't|not|never) (\\w+ ){0,4}(kill|hurt|harm|hit|beat) you"
        "|(don't|do not|not to) (worry|be (afraid|scared|frightened)|panic|cry)|calm down|you('re| are) safe"
        "|(not|n't) your fault|cheer up|it('s| is| will be|'ll be) (ok|okay|fine|all right|alright)$",
        "threat": "(kill|hurt|gut|rob|hit|beat|burn|murder|stab) you|or else|you('ll| will) regret"
        "|or (i'll|i will|you'll|you will|die)",
        "insult": "(you|you're|your) .*(ugly|stupid|fool|idiot|liar|coward|cheat|thief|stink|smell)|hate you|shut up",
        "accusation": "^(i know |i think |admit |it was )?(it was you|you (stole|killed|murdered|poisoned|did it|took))"
        "|^did you (steal|kill|murder|poison|do it)|you('re| are) the (killer|murderer|culprit)|^i accuse",
        "charge": "^(?!who |what |we |someone |somebody |i (?!know|think|believe))(\\w+ ){1,5}"
        "(stole|killed|murdered|poisoned|did it|is the (thief|killer|murderer|culprit))",
        "success": "^(\\w+ )?(i|we)('ve| have)? (just |finally )?"
        "(found|fixed|mended|repaired|solved|finished|did it|done it|got it|got (\\w+ ){1,3}back)"
        "|look (what|who) i",
        "readiness": "(are you|are we|you) ready",
        "thanks": "thanks?|grateful|obliged",
        "sorry": "(?<! was )(?<! is )(?<! were )sorry|apologi[sz]e|forgive|pardon",
        "farewell": "good ?bye|bye|farewell|(?<!to )see you|good ?night|must go|be going",
        "haggle": r"discount|(take|accept|offer|give you|pay you|pay|how about|make it) \d+"
        "|cheaper|afford"
        r"|too (much|dear|expensive)|(lower|better|best) (the |your )?price"
        r"|\d+ (gold|coins?)",
        "treat": "^(would you (like|care for)|do you want) (a|an|some|this|my|the)",
        "handing": "^(here('s| is| are)|take (this|these)|i('ve| have)? brought (you|your))"
        "|^(?!what|how|who|is |are |anything)(\\S+ ){1,5}(is|are) for you$|^i (have|got|brought) (\\S+ ){1,4}for you$",
        "promise": "^(i'll|i will|i promise|i shall|i can|i could)",
        "errand": "(any|some|for|need|have|got) (a )?(work|jobs?|quests?|tasks?|errands?)|^(work|jobs?|quests?)$"
        "|(can|may|could|shall|let|i'll|will) (i |me )?help|need (any |some )?(help|anything|a hand)|do for you"
        "|what (do|would) you (need|want|like)|what (he|she|they) (needs?|wants?)",
        "plea": "what( is|'s) (wrong|the matter|the problem|the trouble)|help me|you help|(give|lend) (me )?a hand"
        "|let me (out|in|through|pass|go)|your help|i need help|^help(?! is| will| has)"
        "|^(for )?(help|advice)$|any (advice|tips|ideas|suggestions)|what (should i|i should)",
        "health": "how (are|do) you( do| feeling| doing| today)?$"
        "|^how('s| is| are) (your|the|that) (leg|arm|head|ankle|hand|foot|knee|back|wound|cough|cold|fever)s?"
        "|^you('re| are| look) (hurt|bleeding|wounded|injured|ill)"
        "|are you (ok|okay|well|hurt|all right|alright)|how's it",
        "time": "what time|the time|^time$",
        "weather": "weather|(nice|fine|lovely) day",
        "doubt": "lying|lies|(don't|do not) believe|nonsense",
        "trade": "what (have you got|do you have)|sell|sells|selling|sale|buy|buying|wares|goods|stock|shop",
        "price": "cheap(est)?|prices?|how much|costs?|worth",
        "whereabouts": "where (were you|have you been|(he|she|they) (was|were))|what were you \\w+ing|whereabouts",
        "tenure": "^how long (have|has|you|he|she) (you|he|she|have|has)",
        "occupation": "^what (are you|he is|she is|they are) (doing|up to)( here| there| now)?$",
        "nature": "^are you (an? |the |really |still )*\\w+$",
        "private": "(where|when) (are|do|did|will) you(?! (last |first )?(see|hear|find|notice))"
        "|where (is|are) your (parents|family|mother|father|home|wife|husband)"
        "|(where|what) (he|she|they) (is|was|are|were) \\w+ing|what are you \\w+ing",
        "company": "(come|travel|go) (\\w+ ){0,4}with (me|us)|join me|follow me",
        "opinion": "thinks? (of|about)|opinion|do you (like|trust)",
        "here": "(^|about |is |what's )this (place|town|village|room|area)|^here$|where (am i|are we|i am|we are)$",
        "way": "where|where's|way|directions?|get to|find|seen (a|an|the|my)|looking for|how far",
        "news": "news|happened|happening|going on|seen?|saw|heard?|what's new|who (did|killed|stole|took)",
        "calling": "(your|his|her|their) (job|trade|work)|^job$|(do|does) (you|he|she) do",
        "self": "who are you|(^|about )(yourself|himself|herself|themselves)"
        "|(your|his|her|their) (name|life|story)"
        "|^name$|who (he|she) is",
        "praise": "congratulations|well done|good luck"
        "|(you|you're|your) .*(kind|nice|lovely|beautiful|handsome|good|great|clever)|(love|like) (you|your)",
        "request": "^for|(give|hand|pass) (the |my )?\\w+ (back|to me)|(give|bring|fetch|pass|hand|get) me"
        "|^(please )?(if )?(can|may|could|i can|i could|i may)( i)? (have|borrow|take|get)"
        "(?! a (break|look|rest|seat|walk|nap|word|go))"
        "|lend me|i (want|need)|(i would|i'd) like(?! to)"
        "|^(do you have|have you got|(is|are) there any (?!\\w+ (left|here|there)))",
        "favour": "^(please )?(can|could|will|would) you (?!tell|hear|see|say|remember|explain|describe)\\w+",
        "introduction": "my name is|(i am|i'm) (the new|\\w+'?s (\\w+ )?(son|daughter|niece|nephew|friend|cousin))",
        "misfortune": "^(?!.*(\\bnot|n't|\\bno) )(\\S+ ){1,5}(hurt|injured|wounded|stung|bitten|sick|ill|dying|trapped"
        "|lost|missing|stolen|robbed|broken|on fire|emergency|sank|sinking|flooded|poisoned|in (danger|trouble))",
        "greeting": "^(morning|evening)|excuse me|hello|hi|hey|greetings"
        "|good (morning|day|evening|afternoon)|well met|meet you",
    }.items()
}
_CIVILITIES = word_set("thanks sorry farewell doubt greeting")
_NO_NAME = word_set("will may the a an of to in on at for and is are do you your i my what who where way here there")
_PLACING = word_set("in on under")
_LONGEST_NAME, _MOST_WORDS = 4, 24


def gist_of(context: Context, text: str) -> str:
    """By the remark that the words are; or else by their key words; or else by one that they or a clause are like."""
    alike = (remark_in(context, one) for one in dict.fromkeys((text, *clauses_in(text)[::-1])))
    return remark_in(context, text, SAME) or by_key_words(text) or next(filter(None, alike), "")


def remark_in(context: Context, text: str, least: float = ALIKE) -> str:
    people = (one for one in context.scope if one[NPC] and noun(one).is_proper)
    names = {word for one in people for word in lexicon(one).name}
    # "Have you seen the fox?" is like "Have you seen anything?", but for the word that matters.
    is_particular = any(namesakes(context, (word,)) for word in telling_words(text, names))
    return remark_like(context.world, text, SAME if is_particular else least, names)


def by_key_words(text: str) -> str:
    words = " ".join(word for word in words_of(text)[:_MOST_WORDS] if word[0].isalnum())
    # "Who is sorry?" is no apology.
    barred = _CIVILITIES if form_of(words) in ("who", "why", "when", "is", "was") else frozenset[str]()
    barred |= {"misfortune", "praise"} if form_of(words) else set()
    barred |= {"trade", "price", "way"} if form_of(words) in ("why", "when") else set()
    barred |= {"self"} if re.match(r"what('s| is) (his|her|their) ", words) else set()
    found = (gist for gist, pattern in _GISTS.items() if pattern.search(words) and gist not in barred)
    return next(found, "") or {"do": "favour", "do not": "forbidding"}.get(bidding(words), "")


def thing_meant(context: Context, text: str, hearer: Entity) -> Entity | None:
    """What the longest run of the words names, here or anywhere; or else what a pronoun among them meant."""
    # In "have you got the key to the oil store?", the key is what is wanted.
    wanted = re.split(" (?:to|for) the ", text)[0]
    if wanted != text and by_key_words(text) == "request" and (thing := thing_meant(context, wanted, hearer)):
        return thing
    if wanted != text and re.match("(?i)where (can|do|could) (i|we) (get|find) ", text):
        return thing_meant(context, wanted, hearer)
    typed = words_of(text)[:_MOST_WORDS]
    words = tuple(word.removesuffix("'s") for word in typed)
    own = lexicon(hearer).words
    for size in range(_LONGEST_NAME, 0, -1):
        # In "the skeleton in the cave", the cave only says which.
        for at in sorted(range(len(words) - size + 1), key=lambda at: (not _PLACING.isdisjoint(words[1:at]), -at)):
            for run in dict.fromkeys((typed[at : at + size], words[at : at + size])):
                # The troll is not the Troll Bridge.
                is_a_name = _NO_NAME.isdisjoint((run[0], run[-1])) and not (hearer[NPC] and own.issuperset(run))
                if is_a_name and (thing := _named(context, run, hearer)):
                    return thing
    # In "is it far?", nothing is pointed back to.
    if len(words) > 2 and (remark_in(context, text) or by_key_words(text) in ("", "time", "weather", "health")):
        return None
    pronouns = (PRONOUNS[word] for word in words if PRONOUNS.get(word) in ("it", "them", "him", "her"))
    return next((one for word in pronouns for one in context.pronouns.get(word, ()) if one is not hearer), None)


def _named(context: Context, words: tuple[str, ...], hearer: Entity) -> Entity | None:
    """A whole name before a part of one, a place before a view of it, and what is here before what is not."""
    fits = fitting(words, dict.fromkeys((*context.scope, *hearer.contents, *anywhere(context, words))))
    ranks = {
        thing: (quality, thing.section == "locations" and thing is not hearer.place, thing.exists)
        for (quality, _), thing in fits
        if thing is not hearer and (quality >= NOUN or _is_short_for(words, thing))
    }
    if not ranks:
        liquid = context.world.named("liquids", " ".join(words))
        return next((one for one in context.scope if liquid and liquid in mixture_of(one)), None)
    views = [one for one in ranks if one.section == "things" and one.has("unlisted")]
    places = [one for one in ranks if one.section == "locations"]
    best = max(ranks, key=ranks.__getitem__, default=None)
    return places[0] if best in views and places else best


def _is_short_for(words: tuple[str, ...], thing: Entity) -> bool:
    """As "Oona" is for Oona Pell, and "toast" for a slice of toast. But tea is not the Tea Room."""
    name = lexicon(thing).name
    if thing.section == "locations" and nouns_for(words[0]):
        return False
    return ("of", *words) == name[-len(words) - 1 :] if thing.section == "things" else words == name[:1]
