// What a server sends in place of a page: a check for robots, or a notice that the site is down.
// Read as the page, it would be told as news, and all of the page would be news again afterwards.
// The wordings are model-written.
import type { Element } from "domhandler";
import { all } from "./elements.js";

/** In characters. */
const LONGEST_STAND_IN = 600;

const ROBOT_CHECK =
  /\b(?:you(?: are| were|['’]re)|I(?: am|['’]m)) (?:not )?(?:an? )?(?:real )?(?:human|person|robot|bot)\b|(?:checking|verifying) (?:your browser|if the site)|(?:unusual|automated) (?:traffic|requests|activity) from your|(?:complete|solve) the (?:captcha|security check)|(?:enable|turn on) (?:javascript|JS|cookies) (?:and|to)\b|your connection is secure|you have been blocked|you are now in (?:line|the queue)|(?:kein|pas un|no eres un) robot|ein Mensch sind/i;
const ERROR_TITLE =
  /^(?:\d{3}|sorry|the|page|\W)*(?:service (?:\w+ )?unavailable|internal server error|bad gateway|access denied|forbidden|not found|too many requests|just a moment|please wait)\W*(?:$|[|–-] )/i;
const DOWN =
  /\b(?:(?:down|offline|unavailable) for|under(?:going)?|performing|carrying out)(?: \w+){0,2} maintenance|^(?:\w+ )?maintenance(?: mode| in progress)?$|be (?:right back|back (?:soon|shortly|online))|temporarily (?:unavailable|offline)|Wartungs(?:arbeiten|modus)|en maintenance|en mantenimiento/im;
const THE_SITE =
  /\b(?:web ?site|(?:this|our) (?:site|systems)|^site|Webseite|sitio web|be (?:right )?back|(?:check|come) back|try again)\b/im;

export function isStandIn(page: Element, text: string, title = ""): boolean {
  if (text.length > LONGEST_STAND_IN) return false;
  const whole = `${title}\n${text}`;
  // A contact form has a captcha too.
  const isChallenge =
    all("[class$=captcha], [id$=captcha], .cf-turnstile", page).length > 0 &&
    all("textarea, input[name*=mail]", page).length === 0;
  if (isChallenge || ROBOT_CHECK.test(whole) || ERROR_TITLE.test(title.slice(0, LONGEST_STAND_IN)))
    return true;
  // That something is down for maintenance is news, unless it is the site itself, and not on a page of statuses or closures.
  const isHeadlined = DOWN.test(whole.split("\n", 2).join("\n"));
  const claims = isHeadlined ? [whole] : text.split(/[.\n]/);
  return !/status|closed/i.test(title) && claims.some((claim) => DOWN.test(claim) && THE_SITE.test(claim));
}
