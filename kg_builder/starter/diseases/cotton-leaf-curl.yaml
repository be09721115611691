name: cotton leaf curl
kind: disease
category: virus
aliases: [CLCuV, CLCuD, cotton leaf curl virus, leaf curl, patta marod]
hosts: [cotton, okra, hibiscus]
facts:
  description: Cotton leaf curl is a whitefly-borne virus disease that is serious in Pakistan and north-west India.
  symptoms:
    - Leaves curl up or down, with thickened, dark veins and small leaf-like outgrowths underneath.
    - Plants are stunted and twisted.
    - Few bolls form.
    - Young leaves are cupped and leathery, and their swollen veins look dark against the light where whiteflies are common.
  cause: Cotton leaf curl is caused by viruses that whiteflies carry from weeds and old cotton.
  prevention: Sow a tolerant variety on time, and clear weeds and volunteer cotton.
  treatment:
    - Leaf curl has no cure, so pull out early infected plants and keep whiteflies down.
    - To control leaf curl in cotton, pull out infected plants while the crop is young, clear weed hosts and keep whitefly down with flonicamid, diafenthiuron or pyriproxyfen, following the label. No spray cures the virus, though potassium nitrate sprays help plants to yield. Next season sow a tolerant hybrid early, or grow desi cotton.
relations:
  caused_by: [Cotton leaf curl Multan virus]
  spread_by: [whitefly]
  controlled_by: [resistant varieties, sanitation, hand weeding]
