import { WEARABLE_ATTRIBUTES } from "../../src/character/attributes.ts";
import { isOneOf } from "../../src/values.ts";
import { chargeMovement } from "../map/moves.ts";
import { scoundrelOf } from "../stress/models.ts";
import { characterOf, fighterOf } from "../world/characters/model.ts";
import { GLIDE } from "../world/tokens/placing.ts";

export class MajestyToken extends foundry.documents.TokenDocument {
  /** Core only lets a stored number be edited, and Current values are derived. */
  override getBarAttribute(
    ...bar: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const data = super.getBarAttribute(...bar);
    const character = characterOf(this.actor);
    if (data && character && isOneOf(data.attribute, WEARABLE_ATTRIBUTES))
      return character.traits.isHuman ? null : { ...data, editable: true };
    return data?.attribute === "endurance" && scoundrelOf(this.actor) ? null : data;
  }

  /** Core asks this as it prepares a token, when an unlinked token's own Actor cannot be built yet. */
  protected override _inferMovementAction(): string {
    return fighterOf(this.baseActor) ? GLIDE : super._inferMovementAction();
  }

  /** A character's moves are listed in its Turn. A second record would go stale whenever one was taken back. */
  protected override _shouldRecordMovementHistory(): boolean {
    return !fighterOf(this.actor) && super._shouldRecordMovementHistory();
  }

  protected override _onUpdateMovement(
    ...[movement, operation, user]: Parameters<TokenDocument["_onUpdateMovement"]>
  ): void {
    super._onUpdateMovement(movement, operation, user);
    if (user.isSelf) chargeMovement(this, movement);
  }
}
