name: bacterial wilt of cucurbits
kind: disease
category: bacterium
aliases: [bacterial wilt, cucumber wilt, wilt]
hosts: [cucumber, melon, squash, pumpkin]
facts:
  description: Bacterial wilt of cucurbits is a beetle-borne disease that kills cucumber and melon vines in North America.
  symptoms:
    - Single leaves turn dull and wilt, then the whole vine collapses while still green.
    - Cut stem ends pressed together and drawn apart show sticky threads.
    - Striped or spotted beetles have usually been feeding.
    - The wilt starts around beetle bites and moves down one runner, which may recover at night at first.
    - Leaves yellow and brown at the margins, and the cut vascular tissue oozes white slime.
  cause: Bacterial wilt of cucurbits is caused by the bacterium Erwinia tracheiphila, which cucumber beetles carry into feeding wounds.
  prevention: Keep cucumber beetles off with row covers until flowering.
  treatment: Wilted vines cannot be saved, so remove them promptly.
relations:
  caused_by: [Erwinia tracheiphila]
  spread_by: [cucumber beetle]
  controlled_by: [row cover, sanitation]
