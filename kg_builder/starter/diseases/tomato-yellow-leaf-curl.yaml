name: tomato yellow leaf curl
kind: disease
category: virus
aliases: [TYLCV, tomato yellow leaf curl virus, tomato leaf curl, leaf curl, leaf curl virus]
hosts: [tomato]
facts:
  description: Tomato yellow leaf curl is a whitefly-borne virus disease that stunts tomatoes in warm regions.
  symptoms:
    - New leaves are small, crumpled and cupped upwards, with yellow edges.
    - Plants are stunted and bushy at the top.
    - Flowers drop and little fruit sets.
    - Leaflets are much reduced in size and yellow (chlorotic) at the margins and between the veins.
    - Shoots stand erect with shortened internodes, and the first leaves after infection may cup downwards.
    - Whiteflies are usually present, and fruit set before infection ripens normally.
  cause: Tomato yellow leaf curl is caused by a virus that whiteflies carry from infected crops and weeds.
  prevention: Grow resistant varieties, raise seedlings under insect-proof net and clear old crops before planting.
  treatment:
    - Infected tomatoes cannot be cured, so bag and remove them early and control whiteflies on the rest.
    - To control leaf curl virus in a tomato field, grow a resistant hybrid, raise seedlings under insect net and uproot curled, stunted plants early. Check whitefly with a maize border, yellow traps and neem, thiamethoxam or spiromesifen, following the label.
relations:
  caused_by: [Tomato yellow leaf curl virus]
  spread_by: [whitefly]
  controlled_by: [resistant varieties, row cover, sticky trap, sanitation]
