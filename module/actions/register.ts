import { addTokenButton } from "../ui/windows/token-button.ts";
import { registerDrops } from "./effects/drop.ts";
import { requestCheck } from "./request.ts";

export function registerActions(): void {
  registerDrops();
  addTokenButton({ name: "requestResist", label: "Request.anyTitle", icon: "fa-solid fa-dice-d12", run: requestCheck });
}
