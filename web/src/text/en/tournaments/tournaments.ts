import { directing } from "./directing";
import { following } from "./following";

export const enTournaments = { ...following, ...directing };
