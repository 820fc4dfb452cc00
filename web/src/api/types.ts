import type { components } from "./schema";

type Schemas = components["schemas"];

export type ClientFrame = Schemas["ClientFrame"];
export type Contestant = Schemas["Contestant"];
export type Game = Schemas["Game"];
export type Hint = Schemas["Hint"];
export type Me = Schemas["Me"];
export type Member = Schemas["Member"];
export type NewRoom = Schemas["NewRoom"];
export type Problem = Schemas["Problem"];
export type Result = Schemas["Result"];
export type Room = Schemas["Room"];
export type Rooms = Schemas["Rooms"];
export type ServerFrame = Schemas["ServerFrame"];
export type Settings = Schemas["Settings"];

export type Command = Exclude<ClientFrame, { type: "ping" }>;
export type Colour = Contestant["colour"];
export type ColourChoice = NonNullable<Room["colour"]>;
export type Level = NonNullable<Room["level"]>;
export type Phrase = Schemas["Remark"]["phrase"];
export type Reason = Result["reason"];
