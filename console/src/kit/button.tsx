import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: LucideIcon;
}

export function Button({ kind = "plain", icon: Icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${kind}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  kind = "quiet",
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return <Button className={`button icon ${kind}`} aria-label={label} title={label} {...rest} />;
}
