import { anyOf } from "./grammar.js";

export const JOB = anyOf(`teacher, nurse, doctor, engineer, developer, programmer, designer, lawyer,
  accountant, chef, cook, driver, manager, student, professor, scientist, researcher, writer, editor,
  journalist, artist, musician, photographer, architect, consultant, analyst, dentist, pharmacist,
  therapist, psychologist, surgeon, vet, pilot, attendant, electrician, plumber, carpenter, mechanic,
  farmer, baker, barista, waiter, waitress, cashier, librarian, translator, officer, firefighter,
  paramedic, midwife, freelancer, tailor, hairdresser, realtor, recruiter, receptionist, banker,
  assistant, director, technician, worker, coach, actor, actress, salesman, marketer, lecturer`);

export const PET =
  anyOf(`cat, kitten, dog, pupp(?:y|ie), rabbit, bunny, hamster, parrot, bird, turtle,
  tortoise, goldfish, horse, guinea pig, snake, lizard, labrador, retriever, beagle, poodle, corgi,
  husky, greyhound, collie, dachshund, pug, terrier, spaniel, bulldog`);

export const KIN = anyOf(`kids?, child, children, sons?, daughters?, twins, baby, toddler, sisters?,
  brothers?, grandchildren, grandkids`);

export const CONDITION = anyOf(`(?:type [12] )?diabetes, diabetic, asthma, asthmatic, epilepsy,
  c(?:o)?eliac(?: disease)?, arthritis, migraines, eczema, adhd, insomnia, hay fever, cancer,
  (?:high|low) blood pressure, hypertension, a heart condition, a bad (?:back|knee), depression,
  anxiety, (?:\\w+ (?:weeks|months) )?pregnant, colou?r-?blind`);

export const DIET = anyOf(`vegan, vegetarian, pescatarian, (?:gluten|dairy|sugar)[- ]free, halal,
  kosher, keto, low[- ](?:carb|salt|sodium), teetotal`);

export const MOOD =
  anyOf(`sad, down, stressed(?: out)?, anxious, nervous, worried, lonely, depressed,
  exhausted, overwhelmed, upset, scared, burn(?:ed|t) out, homesick, miserable, excited, low`);

export const OCCASION =
  anyOf(`exams?, test, finals?, midterms?, interview, appointment, flight, train,
  wedding, surgery, operation, meeting, presentation, trip, holiday, vacation, deadline, party,
  conference, graduation, race, marathon, concert, recital, audition, check-?up, anniversary,
  honeymoon, defen[cs]e, funeral, fitting`);

export const MILESTONE = anyOf(`got (?:married|engaged|divorced|promoted|fired|laid off|accepted),
  (?:lost|quit|left) (?:my|his|her) job, (?:started|got|found) a new job, graduated, retired,
  had a baby, gave birth, broke up, split up, passed away, died, broke (?:my|his|her) \\w+,
  (?:passed|failed) (?:my|his|her|the) (?:\\w+ )?(?:exam|test), bought a (?:new )?(?:house|flat|car)`);

export const DETAIL =
  anyOf(`(?:member(?:ship)?|loyalty|frequent flyer) (?:number|id|tier|level), car,
  height, weight, waist, chest, inseam, time ?zone, post ?code, zip code, blood type, nationality,
  (?:native|first) language, (?:wedding )?anniversary`);

export const NOT_A_NAME =
  anyOf(`\\w+(?:ing|ish|ese|less), \\w{3,}ed, not, so, very, just, here, back,
  sorry, fine, good, ok, okay, sure, ready, done, new, late, happy, sad, angry, furious, at, on, in,
  an?, the, when, if, later, now, asap, please, before, after, about, crazy, wrong, tomorrow, today,
  tonight, next, this, \\w+day, american, canadian, australian, german, french, indian, italian,
  korean, mexican, russian, brazilian, dutch, greek, thai, swiss, asian, muslim, christian, catholic,
  gold, silver, platinum, vip, home, still, also, different, incorrect, anytime, instead, immediately`);

export const NOT_A_PLACE =
  anyOf(`an?, my, your, his, her, our, another, room, suite, table, seat, row,
  floor, fear, hope, peace, denial, constant, pain, bed, home, plan, step, version, premium, android,
  ios, iphone, mac, linux, windows, gmail, \\w+day, tomorrow, next, sales, marketing, part-time`);
