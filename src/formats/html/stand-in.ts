// What a server sends in place of a page: a check for robots, or a notice that the site is down.
// Read as the page, it would be told as news, and all of the page would be news again afterwards.
// The wordings are model-written.
import type { Element } from "domhandler";
import { all } from "./elements.js";

/** In characters. */
const LONGEST_STAND_IN = 600;

const ROBOT_CHECK =
  /\b(?:are you|(?:you|I)(?: are| am| were|['’]re|['’]m)) (?:not )?(?:an? )?(?:real )?(?:human|(?<=real )person|(?:ro)?bot|automated|now in (?:line|the queue))\b|human verification|from a real (?:person|visitor)|(?:checking|verifying|we check) (?:your (?:browser|connection)|if the site)|your browser is being|(?:unusual|automated) \w+ from your|(?:complete|solve) the (?:captcha|security check)|(?:enable|turn on) (?:javascript|JS|cookies) (?:and|to)\b|your connection is secure|(?:you|your request) (?:ha\w+ been|was) blocked|(?:kein|pas un|no eres un) robot|ein Mensch sind/i;
const ERROR_TITLE =
  /^(?:\d{3}|sorry|the|page|\W)*(?:service (?:\w+ )?unavailable|(?:internal server|database) error|bad gateway|access (?:to .{1,30})?denied|forbidden|not found|too many requests|something went wrong|just a moment|please wait)\W*(?:$|[|–-] )/i;
const DOWN =
  /(?<!will be )\b(?:(?:down|offline|unavailable) for|under(?:going)?|performing|carrying out)(?: \w+){0,2} maintenance|^(?:\w+ )?maintenance(?: mode| in progress)?$|(?:be|^) ?(?:right back|back (?:soon|shortly|online))|(?:temporarily|site is(?: \w+)?) (?:unavailable|offline|being up)|are (?:updating|upgrading) \w+ (?:web)?site|Wartungs(?:arbeiten|modus)|en (?:maintenance|mantenimiento)|indisponible/im;
const THE_SITE =
  /\b(?:web ?site|(?:this|our|notre) (?:site|page|systems)|^site|Webseite|sitio web|be (?:right )?back|(?:check|come) back|try again)\b/im;

export function isStandIn(page: Element, text: string, title = ""): boolean {
  const whole = `${title}\n${text}`;
  const heads = whole.slice(0, LONGEST_STAND_IN).split("\n", 2);
  const has = (selector: string) => all(selector, page).length > 0;
  // An article may tell of such checks, and a contact form has a captcha too. A long check says so in its title.
  const isCheck =
    text.length > LONGEST_STAND_IN
      ? ROBOT_CHECK.test(heads[0]) && !has("nav")
      : ROBOT_CHECK.test(whole) || has("[class$=captcha], [id$=captcha], .cf-turnstile");
  if (isCheck && !has("article, textarea:not([name*=captcha]), input[name*=mail]")) return true;
  if (text.length > LONGEST_STAND_IN) return false;
  if (heads.some((head) => ERROR_TITLE.test(head))) return true;
  // That something is down for maintenance is news, unless it is the site itself, and not on a page of statuses or closures.
  const claims = DOWN.test(heads.join("\n")) ? [whole] : text.split(/[.\n]/);
  return !/status|closed/i.test(title) && claims.some((claim) => DOWN.test(claim) && THE_SITE.test(claim));
}
