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

/** Words that a title, a name or a quotation follows without a mark. */
const LEADS_ON =
  "an?|the|and|or|but|of|to|in|on|at|by|for|from|with|as|that|is|was|said|says|told|called|titled|entitled|named|book|film|song|show|novel|album|words?";
/** Things that are told apart by a letter. */
const LETTERED =
  "vitamin|hepatitis|influenza|flu|type|group|class|grade|plan|option|series|section|appendix|annex|exhibit|figure|table|point|part|phase|model|category|team|site|zone|block|unit";
const SENTENCE_START = new RegExp(
  [
    raw`(?:The|An?|It|This|There|These|They|He|She|We|In|As|At|After|When|While|If|With|Some|Many|More|About|Hundreds|Thousands|Officials|Scientists)(?=\s+(?:(?!and\b|or\b)[a-z]|(?<=The\s+)U\.?[SKN]\b))`,
    raw`(?<=\S\s+\S+\s+\S*[A-Za-z\d]\s+\w+)(?<!\b(?:${LEADS_ON})\s+\w+)`,
    // "A" is the article only after a plain word, and before one that can follow an article.
    raw`(?:(?<!A)|(?<=[a-z]{3}\s+A)(?<!\b(?:${LETTERED}|[A-Z][a-z]+)\s+A)(?!\s+(?:${LEADS_ON}|has|had|are|were|will)\b))`,
  ].join(""),
  "g",
);
const STARTS = raw`\s+(?=["“']?[A-Z])`;
const STAMP = anyOf(
  "g",
  raw`20\d\d(?:[,;]|\s+(?:-|at))?\s+\d\d?[:.]\d\d(?:\s*[AaPp][Mm](?:\s+[A-Z]{1,3}T\b)?|\s+[A-Z]{1,3}T\b)(?:\s+\|\s+by:\s+\S+\s+\S+)?${STARTS}(?![A-Z]{1,3}T\b)`,
  raw`20\d\d\s+\d\d:\d\d:\d\d(?<=[Uu]pdated:[^]{10,40})${STARTS}`,
);
const BYLINE = anyOf(
  "g",
  raw`\bBy\s+(?:the\s+)?(?:(?:${NAME},?|and)\s+){1,8}?(?:(?:Staff(?:\s+Writers?)?|Writers?|Correspondent|Producer|Editor|(?:reporter|correspondent|editor),(?:\s+${NAME}){1,2}?\s+News)|(?:for\s+|(?<=[a-z]\s+\S+,\s+))[A-Z]{2,5}(?!\s+(?:\S+\s+){0,3}(?:Staff|Writer|Correspondent|Producer|Editor|News)))${STARTS}`,
);
const CREDIT = anyOf(
  "g",
  raw`Photo(?:graph)?:\s+(?:(?:${NAME}\s+){0,3}?[^\s/]{1,24}/\S{1,40}|[A-Z]{2,4})(?:\s+(?:Images|Press|Features))?${STARTS}(?!\S{0,24}/|(?:Images|Press|Features)\b)`,
);

export const style: Style = {
  sentenceStart: SENTENCE_START,
  runIns: [
    ["20", STAMP],
    ["By", BYLINE],
    ["Photo", CREDIT],
  ],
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
