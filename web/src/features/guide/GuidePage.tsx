import "./guide.css";

import type { ComponentChildren } from "preact";

import { Stone } from "../../shared/ui/Stone";
import { useNewRoom } from "../../shared/setup/newRoom";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { Page } from "../../shared/ui/Page";
import { storedSet } from "../../shared/ui/storedSet";
import { useScrollPlace } from "../../shared/ui/useScrollPlace";
import { Exercise } from "./Exercise";
import type { LessonId } from "./lessons";

const words = pageText.guide;
const RULES: LessonId[] = ["placing", "lines", "chains", "passing", "ending"];
const TIPS: LessonId[] = ["corners", "beside", "mobility", "counting"];
const ALL = [...RULES, ...TIPS];
const learnt = storedSet("lessons");

export function GuidePage() {
  const done = ALL.filter(learnt.has);
  const { create, creating } = useNewRoom();
  useScrollPlace(true);
  const exercise = (id: LessonId) => (
    <Exercise
      key={id}
      id={id}
      number={ALL.indexOf(id) + 1}
      isDone={done.includes(id)}
      onDone={() => learnt.add(id)}
    />
  );
  const firstGame = (
    <Button
      kind="primary"
      icon="play"
      unavailable={creating}
      onPress={() => create({ mode: "computer", level: "beginner", colour: "black" })}
    >
      {words.firstGame}
    </Button>
  );

  return (
    <div class="guide">
      <Page title={text.site.guide} lead={words.lead}>
        <div class="guide-links">
          {firstGame}
          <small>{words.keys}</small>
        </div>
        <h2>{words.rules}</h2>
        {RULES.map(exercise)}
        <Aside title={words.timer.title} picture={<TimerPicture />}>
          <ul>
            {words.timer.points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        </Aside>
        <h2>{words.tips}</h2>
        {TIPS.map(exercise)}
        <Aside title={words.squares.title} picture={<SquaresPicture />}>
          <p>{words.squares.body}</p>
        </Aside>
        <div class="guide-end card">
          <span class="guide-progress">
            {ALL.map((id) =>
              done.includes(id) ? <Stone key={id} colour="black" /> : <i key={id} />,
            )}
          </span>
          <h2>{words.ready}</h2>
          <p class="muted">{words.progress(done.length, ALL.length)}</p>
          <div class="button-row">
            {firstGame}
            <a class="button" href="/puzzles">
              <Icon name="target" />
              {text.puzzles.title}
            </a>
          </div>
        </div>
        <small class="guide-note">{words.trademark}</small>
      </Page>
    </div>
  );
}

function Aside(props: { title: string; picture: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="guide-aside card">
      <div class="guide-picture" aria-hidden="true">
        {props.picture}
      </div>
      <div class="lesson-words">
        <h3>{props.title}</h3>
        {props.children}
      </div>
    </div>
  );
}

function TimerPicture() {
  return <b class="guide-timer">21</b>;
}

function SquaresPicture() {
  return (
    <>
      {(["check", "close"] as const).map((mark) => (
        <span key={mark} class="guide-patch" data-mark={mark}>
          <Stone colour="black" />
          <Icon name={mark} />
        </span>
      ))}
    </>
  );
}
