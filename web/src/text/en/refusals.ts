import type { Problem } from "../../model/types";

export type Refusal = Pick<Problem, "code" | "detail" | "ban"> & { retryAfter?: number };

/** The API gives its reasons in English. Other languages word them by their code. */
export const refusal = ({ detail }: Refusal): string => detail;
