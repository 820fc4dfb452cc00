import "./confetti.css";

const PIECES = 44;
/** Steps of the golden angle spread any number of things evenly around a circle. */
const GOLDEN_ANGLE = 137.5;

/** One burst of small discs over the board. */
export function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: PIECES }, (_, i) => (
        <i
          key={i}
          style={{ "--angle": `${i * GOLDEN_ANGLE}deg`, "--reach": Math.sqrt(i / PIECES) }}
        />
      ))}
    </div>
  );
}
