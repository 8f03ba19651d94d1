import type { Phrases } from "../phrases.js";

export const phrases: Phrases = {
  notices: `click|tap here|for
    click|tap to enlarge|play|view|read|see|share
    sign|log up|in now|here|today
    sign|log up|in for|to our|free|read|comment|continue|get|receive
    register|subscribe now|here|today
    register|subscribe for|to our|free|read|comment|continue|get|receive
    please click|sign|log|register|subscribe|enable|share|follow|contact|email
    share|email|e-mail|print this article|story|page|post|$
    share|email on|via ~ $
    follow|like|contact|email|e-mail|join|tell|send us
    follow @
    follow the|our|all|live ~ updates|coverage|developments|blog
    read|see|learn more|also|all
    read|see the full
    find out more
    continue reading
    thanks for reading
    welcome back
    welcome to edition|issue|episode|our|this|another|today*
    download our|the app
    media playback
    image|media|video caption|copyright
    file photo
    full story|article
    skip|jump|back|return to main|content|top|nav*
    scroll down
    send|share|post|add|have your comment*|stor*|pic*|photo*|video*|view*|say|exp*
    watch how|as|more|video|live
    enable|turn ~ javascript
    your browser
    we|this ~ use|uses cookies
    by continuing|using|clicking|submitting ~ you agree|accept|consent
    accept|manage all|cookies cookies|$
    image|images|picture|pictures|photos|video|caption|graphic|illustration|related|watch|read :
    editor's note :
    photo*|image*|picture* by|courtesy|credit
    pictured
    shown here
    page last updated
    advertisement $
    copyright (c)|#
    we welcome comments|your
    comments are|will ~ closed|moderated
    this discussion|page|thread is ~ closed
    this material|article|story may not
    this article|story was first|originally|amended|updated
    this article appeared|about
    for more information|details|news|on
    this|a|an ~ image|photo|photograph|picture from|released|provided|taken
    additional reporting by`,
  mentions: `click here
    rights reserved
    story|article continues below|$
    article|story ~ misstated|misspelled|misidentified|incorrectly
    earlier|previous version of this article|story
    contributed reporting
    contributed to this report|story|article
    editing by
    photograph :
    in this ~ photo|picture|image ,|taken|released|provided|from|made
    left|right|centre|center|pictured )
    left|right|centre|center , and ~ left|right ,`,
  stamps: `monday|tuesday|wednesday|thursday|friday|saturday|sunday , ~ # , 20*
    jan*|feb*|mar*|apr*|may|jun*|jul*|aug*|sep*|oct*|nov*|dec* # :
    jan*|feb*|mar*|apr*|may|jun*|jul*|aug*|sep*|oct*|nov*|dec* # , # :
    jan|feb|mar|apr|aug|sep*|oct|nov|dec . # :
    bst|gmt|et $
    reports on|$
    photo|photograph|getty|pictured`,
  credits: "photo|photograph|credit :",
  labels: `by
    reporting|writing by
    last updated|modified
    updated|published|posted|modified ~ #
    mon*|tue*|wed*|thu*|fri*|sat*|sun* ~ 19*|20*
    jan*|feb*|mar*|apr*|may|jun*|jul*|aug*|sep*|oct*|nov*|dec* ~ 19*|20*`,
  pointsBack: `he|she|they|his|her|their|its|it|such|this|that|these|those
    the latter|former is|was|has|had
    but|and|or|nor|yet|however|instead|also|nevertheless|nonetheless|moreover|furthermore
    therefore|thus|hence|otherwise|likewise|similarly|consequently|accordingly
    additionally|others|meanwhile|so|then|secondly
    in addition|contrast|particular|fact ,
    in that|this|any|either case|sense|event|way
    since|until|by|before then
    an additional
    many|some|several|most other
    all|both|each|many|most|none|several|some of them|these|those
    many|most|some|several|few|both are|were|had|have|will|would|found|lost|left|fled|took|went|came|made|got|saw
    there ,
    as a result ,
    for example|instance
    still ,`,
  standsAlone: `this|that|these|those who|with|in|killed|injured
    this morning|afternoon|evening|week*|month|year|season|spring|summer|autumn|fall|winter|quarter
    this monday|tuesday|wednesday|thursday|friday|saturday|sunday
    this|these release|version|terms|agreement|policy|paper|article|study|report|work|guide|document|post
    it ~ rain*|snow*|hail*|sunny|cloudy|windy|cold|hot|warm|dark|o'clock
    it is|was|'s|has|remain*|will|would|may|might|could|seem*|appear*|emerged|turn*|became|took|take* ~ that|whether|if|how|why|what|who|when|to
    such as
    the * of|between|that|which|who
    the decision|move|plan|effort|proposal|order|deal to
    it is|was feared|thought|believed|hoped|understood`,
  personPronouns: "he|she|him|his|her",
  thingPronouns: `it|its|they|them|their
    this|that|both is|was|are|were`,
  persons: `man|woman|boy|girl|child|son|daughter|mother|father|wife|husband|patient|doctor|student|worker|who
    official|officer|spokes*|minister|president|leader|chief|head|boss|director|chair*|judge|lawyer|mr|mrs|ms|dr`,
  beforeThings: "the|a|an|in|on|at|from",
  beforePlaces: "in|of|at|from",
  definite: "the",
  vague: `man|woman|boy|girl|pair|couple|victim|suspect|source|official|spokes*|doctor|researchers|team
    company|firm|group|agency|organi*|committee|commission|panel|body|alliance|ministry|department|bank|club
    report|statement|letter|document|study|research|poll|survey|findings|results|figure*|comments|remarks|interview
    move|action|news|decision|announcement|order|measure|deal|plan|proposal|suit|case|effort|approach|development
    meeting|visit|incident|attack|operation|project|system|device|area|city|town|latter
    talks|vote|bill|speech|procedure|strikes|eyewitness|witness
    legislation|resolution|agreement|lawsuit|ruling|investigation|program*|process|problem|issue|event|total|killings
    the # -year-old`,
  demonstratives: `this|these|those|such|another
    the same
    at|in|of|on|to|for|from|with|by|during|after that
    there|here ,|$`,
  adds: `also|another|other|then|however|this|these|those|such|further|additional|addition|earlier|later|again
    come|comes|came ~ as|after|amid|despite`,
  days: "monday|tuesday|wednesday|thursday|friday|saturday|sunday|today|yesterday|tonight|overnight",
  pointsAway: `figure|fig.|table|equation|eq. #|(
    see ~ above|below`,
  introductions: `following|below
    as follows
    like this|so`,
  verbs: `is|are|was|were|has|had|have|will|would|can|could|might|must|should|did|do|said|says|say|told
    left|won|lost|fell|rose|quit|ran|sank|fled|broke|fought|took|made|gave|came|went|began|became|met|held|sent|struck|hit
    shot|found|saw|got|put|set|cut|paid|sold|bought|brought|led|kept|drew|grew|threw|spoke|swept|shut|beat`,
  states: "is|are|has|have|can|could|might|should|must",
  keyHeadings: `abstract|summary|highlights|overview|takeaways|tl;dr
    key points|findings|results
    at a glance`,
  closingHeadings: "conclusion*|concluding|outlook|guidance|recommendation*",
  findings: `we ~ present|propose|introduce|show|find|found|report|describe|demonstrate|conclude|release
    this paper|study|article|work
    results|findings|experiments|study ~ show*|suggest*|indicate*|found|demonstrate*
    decided|agreed|concluded`,
};
