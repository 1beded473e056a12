import { mutate } from "swr";
import {
  type AnyInput,
  type Args,
  type Endpoint,
  type Input,
  pathOf,
  RequestError,
  type Result,
  resultOf,
  send,
} from "../../../widget/src/shared/request.js";

export async function api<E extends Endpoint>(
  endpoint: E,
  ...[input]: Args<E>
): Promise<Result<E>> {
  return resultOf<E>(await send(endpoint, input as AnyInput));
}

/** For a link or an image. */
export function urlOf<E extends Endpoint>(endpoint: E, ...[input]: Args<E>): string {
  return pathOf(endpoint, input as AnyInput);
}

/** Loads again what is on the screen, or only the endpoints named. */
export async function refresh(...endpoints: Endpoint[]): Promise<void> {
  await mutate(
    (key) => endpoints.length === 0 || (Array.isArray(key) && endpoints.includes(key[0])),
  );
}

/** Posts a file's bytes. `fetch` cannot report the progress of an upload. */
export function upload<E extends Endpoint>(
  endpoint: E,
  input: Input<E>,
  file: File,
  onProgress: (share: number) => void,
): Promise<Result<E>> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", pathOf(endpoint, input as AnyInput));
    request.setRequestHeader("content-type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 1);
    request.onerror = () => reject(new RequestError(0));
    request.onload = () => {
      if (request.status < 300) resolve(JSON.parse(request.responseText));
      else reject(new RequestError(request.status, request.responseText));
    };
    request.send(file);
  });
}
