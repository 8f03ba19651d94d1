import type { Style } from "../style.js";

const { raw } = String;
const anyOf = (flags: string, ...patterns: string[]) => new RegExp(patterns.join("|"), flags);

const NAME = raw`[A-Z][^\s,]{0,24}`;
const MONTH = raw`(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?`;
const DAY = raw`(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*\.?`;
/** Said of a site's own messages: a sentence that only mentions such things has a subject first. */
const OPENINGS = new RegExp(
  raw`^(?:${[
    raw`(?:click|tap) (?:here|for|to (?:enlarge|play|view|read|see|share))\b`,
    raw`(?:sign (?:up|in)|log ?in|register|subscribe) (?:now|here|today|for (?:our|free)|to (?:our|read|comment|continue|get|receive))\b`,
    raw`(?:share|e-?mail|print) (?:this(?: (?:article|story|page|post)\b|\W*$)|(?:on|via) \w+\W*(?:$|share))|(?:follow|like|contact|e-?mail|join|tell|send) us\b|follow (?:@|.{1,40} on \w+\W*$)`,
    raw`(?:read|see|learn|find out) (?:more|also|the full|all)\b|continue reading|(?:story|article) continues|thanks for reading|download (?:our|the) app|media playback|(?:image|media|video) (?:caption|copyright)|file photo|full (?:story|article)\b`,
    raw`(?:skip|jump|back|return) to (?:main|content|top|nav)|scroll down|(?:send|share|post|add|have) your (?:comment|stor|pic|photo|video|view|say|exp)`,
    raw`watch (?:how|as|more|the video|video|live)\b|(?:enable|turn on) javascript|your browser\b`,
    raw`(?:we|this (?:web)?site) uses? cookies|by (?:continuing|using|clicking|submitting)\b.{0,60}\byou (?:agree|accept|consent)|(?:accept|manage) (?:all )?cookies`,
    raw`(?:photo(?:graph)?|image|picture|video|credit|caption|graphic|related|editor's note|watch|read)s?(?: credit)? ?:`,
    raw`(?:photo(?:graph)?|image|picture)s? (?:by|courtesy)\b|pictured\b|advertisement\W*$|copyright (?:\(c\)|\d{4})`,
    raw`we welcome (?:your )?comments|comments (?:are|will be) (?:not )?(?:closed|moderated|pre-)|this (?:discussion|page|thread) is (?:now )?closed|(?:last )?(?:updated|published|posted|modified):? (?:at |on )?(?:\w+,? ){0,2}\d+(?:\W+(?:\d+|at|[ap]m|[a-z]{1,3}t|${MONTH.toLowerCase()})\b)+\W*$`,
    raw`this (?:material|article|story) (?:may not|was (?:first|originally|amended|updated))|for more (?:information|details|news|on)\b`,
  ].join("|")})`,
);
/** These may stand anywhere. Each opens with plain letters, which lets the search skip ahead. */
const MENTIONS = anyOf(
  "",
  raw`lick here|ights [Rr]eserved|contributed (?:to this (?:report|story|article)|reporting)|Photograph: |NEW: `,
  raw`(?:diting|porting(?<=(?:^\W*|ditional )[Rr]eporting)) by [A-Z][a-z]+ [A-Z]`,
  raw`n this (?<=\b[Ii]n this )(?:\S+ ){0,5}(?:photo|picture|image)\b(?<!n this \w+)(?! [a-z]{3}(?<!tak|rel|pro|fro|mad))`,
);
const CAPTION_MARKS =
  /[©»]\W*(?:$|\d)|\((?:pictured )?(?:[LRC]|left|right|cent(?:er|re))\)|, (?:left|right|cent(?:er|re)), (?!and\b|or\b)/;
const SHAPES = anyOf(
  "",
  // A byline has names and no sentence after them, unlike "By Friday the river had fallen."
  raw`^(?:By|BY|by:) (?:the )?(?!${DAY}\b|${MONTH} )${NAME}(?:,? (?:${NAME}|and|for|in|of|the|staff|writer|reporter|editor|correspondent)){1,14}$`,
  raw`^(?:${DAY},? )?(?:${MONTH} \d\d?|\d\d? ${MONTH}),? \d{4}(?:\W+(?:at )?\d\d?[:.]\d\d(?: ?[AaPp]\.?[Mm]\.?)?(?: [A-Z]{2,4})?)?(?: \|.{0,70}|\W*)$`,
  raw`^(?:This|An?) (?:\w+ ){0,2}(?:image|photo(?:graph)?|picture|still) (?:from|released|provided|taken)\b`,
);

export const style: Style = {
  notice: { test: (text) => OPENINGS.test(text.replace(/^please /, "")) },
  furniture: [MENTIONS, CAPTION_MARKS, SHAPES],
  credit: /^(?:Photo(?:graph)?|Credit): /,
  pointsBack: anyOf(
    "",
    raw`^(?:he|she|they|his|her|their|its|such|the (?:latter|former) (?:is|was|has|had)|the (?:move|action|news|decision|announcement) c[ao]mes? (?:as|amid|after))\b(?!-)`,
    raw`^(?:this|that|these|those)\b(?! (?:who|with|in|killed|injured|morning|afternoon|evening|week|month|year|season|spring|summer|autumn|fall|winter|quarter|release|version|terms|agreement|policy|\w+day))`,
    // An "it" that stands for nothing: the weather, or a clause still to come.
    raw`^it\b(?!.{0,24}\b(?:rain|snow|hail|sunny|cloudy|windy|cold|hot\b|warm|dark\b|o'clock)|(?:['’]s| (?:is|was|has been|remain\w*|will|would|may|might|could|seem\w*|appear\w*|emerged|turn\w+ out|became|t[ao]\w?k\w*))\b(?: \S+){0,4}? (?:that|whether|if|how|why|what|who|when|to|time)\b| (?:is|was) (?:feared|thought|believed|hoped|understood))`,
  ),
  carriesOn:
    /^(?:but|and|or|nor|yet|however|instead|also|nevertheless|nonetheless|moreover|furthermore|therefore|thus|otherwise|likewise|in addition,|as a result,|for (?:example|instance)|still,)(?![\w-])/,
  unnamedSpeaker:
    /(?:[,?!] ?["”'’]+|["”],) (?:s?he|they|it) (?:\w+ )?(?:said|says|added|adds|told|wrote|asked|replied|explained|continued|warned)\b|, (?:s?he|they|it) (?:said|says|added)\W*$/,
  verb: /(?:\b(?:is|are|was|were|ha[sd]|have|will|can|did|do|left|won|lost|fell|rose|quit|ran|sank|fled|broke)|\w(?:ed|n['’]t))\b/,
};
