export function Heading({ title, note }: { title: string; note?: string }) {
  return (
    <div class="part-heading">
      <h2>{title}</h2>
      {note && <small>{note}</small>}
    </div>
  );
}
