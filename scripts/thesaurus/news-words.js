import { groupsOf } from "./irregular.js";

/** Words that reports use for one another, and that WordNet keeps apart or joins only in a rare sense. */
export const NEWS_SYNONYMS =
  groupsOf(`company firm business, staff employee worker workforce, crew team, home house,
  resident inhabitant, people person, official authority, police officer detective, boss chief head leader,
  pupil student, child youngster kid, family relative, fan supporter, customer buyer shopper client,
  passenger traveller traveler, prisoner inmate, lawmaker legislator, doctor medic, maker manufacturer producer,
  factory plant, plane aircraft jet, ship vessel boat, road street, town city, fire blaze flames, blast explosion,
  crash accident collision, storm hurricane, talks negotiation, deal agreement accord, bid offer, plan proposal scheme,
  inquiry investigation probe, claim allegation accusation, fault flaw defect, error mistake, money fund cash,
  share stock, revenue sales turnover, profit earnings income, wage pay salary, cost price, job post,
  match game, annual year yearly, quarter quarterly, abroad overseas, big large huge major,
  kill die dead death fatality toll, injure hurt wound injury, ill sick illness, missing disappear vanish,
  arrest detain detention, steal theft, resign quit, sack dismiss, ban bar prohibit, stop halt suspend pause,
  delay postpone, cancel scrap, close shut closure, begin start launch, end finish, lose loss, beat defeat,
  rise increase climb jump grow gain, fall drop decline decrease slip, cut reduce lower, buy purchase acquire,
  ask request seek, urge call appeal, want seek wish, hope aim, plan intend, promise pledge vow, fear worry afraid,
  expect due schedule, announce unveil, show reveal, deny reject, blame cite, examine inspect study investigate check,
  search hunt look, help aid assist, repair fix mend, build construct, hit strike, escape flee, catch capture,
  worth value, happen occur, describe call, insist maintain, inform notify, oppose against, criticise criticize criticism,
  apologise apologize apology, stay remain, lesson class teach, rescue save, damage wreck, evacuate evacuation,
  protest demonstration rally, protester demonstrator, soldier troop, militant fighter insurgent, attack assault raid,
  jail prison imprison, sentence jail, lawsuit suit sue, lawyer attorney, hire recruit, appoint name, elect election vote poll,
  approve approval endorse, agree accept, allow permit let, say state tell, believe think,
  find discover, meet meeting, visit trip, return back, shop store, car vehicle, lorry truck, film movie, quake earthquake,
  flood flooding, outage blackout, power electricity, bug fault, illness disease, drug medicine medication,
  nation country, coach manager, need require, cause trigger spark, after follow, birth born, main chief top`);
