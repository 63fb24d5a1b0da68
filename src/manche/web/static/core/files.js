// Files from the player's device.

/**
 * The bytes as they are: Python works out their encoding. Null if they cannot be read.
 * @type {(data: Blob) => Promise<string | null>}
 */
export function base64(data) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(data);
  });
}
