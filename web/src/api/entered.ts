import { preference } from "../model/preference";

/**
 * This browser's player may be in a tournament that calls them to a board. Whichever page learns
 * of one sets it, so that nobody else's visit has to ask.
 */
export const mayBeCalled = preference<boolean>("in-tournament", [false, true]);
