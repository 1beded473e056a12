export { clausesOf } from "./clauses.js";
export { type Phrase, phrasesOf, type Role } from "./roles.js";
