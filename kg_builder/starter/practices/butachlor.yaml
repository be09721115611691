name: butachlor
kind: input
category: treatment
aliases: [machete herbicide]
facts:
  description: Butachlor is a pre-emergence herbicide for barnyard grass and other annual weeds in transplanted paddy.
  uses: Apply butachlor in standing water two or three days after transplanting, following the label, and do not drain the field for several days. Weeds that are already up are not killed.
