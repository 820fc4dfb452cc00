/** Whether the field's text was copied. If not, it is left selected. */
export async function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<boolean> {
  if (!field) return false;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain http has no other way
    return document.execCommand("copy");
  }
}
