import type { TournamentCatalogue } from "../../tournaments";
import { directing } from "./directing";
import { following } from "./following";

export const jaTournaments: TournamentCatalogue = { ...following, ...directing };
