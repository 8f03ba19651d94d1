import { eng } from "stopword";
import { claims } from "../english/claims.js";
import { concepts } from "../english/concepts.js";
import { cues } from "../english/cues.js";
import { phrases } from "../english/phrases.js";
import type { LanguagePack } from "../full-pack.js";
import { words } from "../lists.js";

/** Those that the `stopword` package lacks. */
const FUNCTION_WORDS = words(`
  every either neither no none few fewer several own others enough less least lot lots various whole mine
  myself us ours ourselves yours yourself yourselves she hers herself its itself theirs themselves oneself
  ones thee thou thy anybody anyone anything anywhere everybody everyone everything everywhere nobody
  nothing nowhere somebody someone something somewhere somehow sometime sometimes somewhat anyhow anyway
  anyways anymore whom whose when why whoever whomever whichever whatever whenever wherever however whereas
  whereby wherein whereupon whence whither whether aboard above across against along alongside amid amidst
  among amongst around atop behind below beneath beside besides beyond concerning despite down during except
  including inside near off onto outside per regarding throughout till toward towards underneath unlike
  until unto upon versus via within without although though unless whilst nor so yet once lest albeit does
  doing done having cannot may shall will ought become becomes became becoming comes coming gets getting
  gotten go goes going gone went give gives gave given giving let lets makes made making put puts putting
  seem seems seemed seeming takes took taken taking not again ago almost already altogether always apart
  aside away else elsewhere especially even ever further furthermore hardly hence hereby herein indeed
  instead just largely later likewise mainly maybe meanwhile merely moreover mostly namely nearly
  nevertheless nonetheless often otherwise particularly perhaps probably quite rather really respectively
  seldom simply soon thence thereafter thereby therefore therein thereof thereupon thus together usually
  accordingly afterward afterwards consequently actually apparently basically certainly clearly currently
  definitely entirely exactly fairly generally obviously possibly presumably relatively etc eg ie vs
`);

const CONTRACTIONS = words(`
  ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mightn't mustn't needn't
  shan't shouldn't wasn't weren't won't wouldn't could've might've must've should've would've
  i'd i'll i'm i've you'd you'll you're you've he'd he'll he's she'd she'll she's it'd it'll it's we'd we'll
  we're we've they'd they'll they're they've that'd that'll that's there'd there'll there's here's let's
  how's what'll what're what's when's where's who'd who'll who's who've why's y'all
`);

/** What is left of a contraction in text that was tokenised before it came here ("I 'm", "do n't"). */
const CONTRACTION_ENDS = words("s t d m ll re ve n't");

const REPORTING_FILLER = words("say says said saying tell tells told telling according mr mrs ms dr");

const SPOKEN_FILLER = words(`
  ah aha eh er erm hm hmm huh mhm mm mmm oh ooh uh uhm um umm yeah yep yes yup nah nope ok okay alright
  gonna gotta wanna kinda sorta dunno please
`);

const SENTENCE_STARTERS = words(`
  A An The This That These Those There Here He She It They We You His Her Its Their Our My Your
  And But Or So Yet Nor If When While Where What Why How Who Which Whether Although Though Because Since
  Unless Until Once As At In On For From By With Without To Of After Before During Despite Among Under About
  According However Meanwhile Moreover Instead Nevertheless Therefore Thus Also Still Then Now Later Earlier
  Today Yesterday Last Even Only Just Perhaps Not No Yes Some Many Most More Much Several Few All Both Each
  Every Other Others Another Such Neither None Nobody Nothing Everyone Everybody Everything Someone One
  Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Dozens Millions
  Is Are Was Were Did Does Do Has Have Had Can Could Would Should Let Please Asked
  Officials Authorities Critics Experts Analysts Residents Witnesses Prices Shares
  THE THERE HE SHE THEY WE BUT
`);

export const english: LanguagePack = {
  code: "en",
  claims,
  concepts,
  cues,
  stemsInCore: true,
  phrases,
  stopWords: [
    ...new Set([eng, FUNCTION_WORDS, CONTRACTIONS, CONTRACTION_ENDS, REPORTING_FILLER, SPOKEN_FILLER].flat()),
  ],
  abbreviations: words(`
    jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri
    inc corp co ltd bros dept univ assn intl govt jr sr esq al st ste mt ft ave blvd rd hwy
    ala ariz calif colo conn fla ga kan ky md mich minn mont neb nev okla tenn va vt wis wyo
    sec approx ibid
  `),
  leadingAbbreviations: words(`
    mr mrs ms mx messrs mme mlle dr gen rep rev
    prof drs fr msgr hon rt pres gov sen sens reps amb atty supt insp det
    adm brig capt cmdr col cpl lt lieut maj pfc pvt sgt spc e.g i.e cf viz vs
  `),
  closingAbbreviations: words("etc a.m p.m lb lbs oz hr hrs yd yds sq"),
  nameAbbreviations: words("ark del ill ind la mass miss mo ore pa wash wed"),
  numberAbbreviations: words(`
    no nos art ch chap eq eqs est ext fig figs mar max min op para pp pt ref tel vol vols ca rs
  `),
  sentenceStarters: SENTENCE_STARTERS,
  timeWords: words(`
    monday tuesday wednesday thursday friday saturday sunday january february march april may june july
    august september october november december eastern central mountain pacific greenwich local
    et ct pt est edt cst cdt mst mdt pst pdt gmt utc bst cet cest ist jst aest time
  `),
  joiningWords: words(`
    a an the and or but nor of to for with by from at as than that into between its their his our your
    whose is are was were has have had
  `),
  leadsOn: words(`
    a an the and or but of to in on at by for from with as that is was said says told called titled entitled
    named book film song show novel album word words
  `),
  carriesOn: words("and or"),
  clauseOpeners: words(
    "so and but because now then okay well i we you he she they it there this if when once next",
  ),
  runIns: {
    starters: words(`
      The A An It This There These They He She We In As At After When While If With Some Many More About Hundreds
      Thousands Officials Scientists
    `),
    lettered: words(`
      vitamin hepatitis influenza flu type group class grade plan option series section appendix annex exhibit
      figure table point part phase model category team site zone block unit matrix set subset operator vector
      function variable node vertex column row case condition sample
    `),
    bylineOpeners: ["by"],
    roles: words(
      "staff writer writers reporter correspondent contributor producer editor news images press features",
    ),
    credits: words("photo photograph credit AP AFP Reuters"),
    auxiliaries: words("has have had is are was were will says said say"),
    descriptors: words(`
      leader executive chief head boss president chairman chairwoman director minister secretary governor mayor
      senator congressman congresswoman spokesman spokeswoman spokesperson official officer commander adviser
      speaker prosecutor judge lawyer professor expert analyst scientist researcher author editor reporter
      correspondent candidate founder owner partner manager coach captain striker player star actor actress singer
      champion winner rival ally son daughter wife husband brother sister father mother friend firm company giant
      group maker contractor operator agency bank airline charity newspaper state capital city neighbour neighbor
      northern southern eastern western central think thinks believe believes claim claims warn warns warned show
      shows showed suggest suggests mean means announced confirmed reported revealed found
    `),
  },
  speechVerbs: words(`
    said says asked asks cried shouted yelled called screamed exclaimed demanded replied answered added
    inquired queried whispered muttered murmured snapped growled gasped roared barked repeated wondered wrote
  `),
};
