name: hardening off
kind: practice
category: planting
aliases: [harden off, hardening seedlings]
facts:
  description: Hardening off is gradually getting indoor-raised plants used to sun, wind and cold.
  uses: Hardening off prevents scorched leaves and a check in growth after planting out.
  planting_method:
    - To harden off seedlings, put them outside in sheltered shade for 1–2 hours, and add more time and sun each day for 7–14 days.
    - Putting indoor seedlings outside on mild days is good for them and starts hardening off. Choose days above about 10–13 °C (50–55 °F), begin with an hour or two in sheltered shade, lengthen the time daily and bring them in at night. Watch that small pots do not dry out.
    - Plants bought from an outdoor display are already hardened off, but those from a greenhouse, a shop or the post need about a week of gradual exposure. If you are out all day, stand them in bright shade or under fleece and move them into more sun every few days.
    - Hardening off is necessary for any plant raised indoors, as a single afternoon of full sun or wind can kill it. If you must plant without it, choose a cloudy spell and cover the plants with shade cloth or fleece for a week.
    - Hardened-off plants stay hardened through a few nights or days back indoors. After more than about a week inside they soften again, so repeat the process over three or four days. Hardening never makes a tender plant proof against frost.
  temperature:
    - While hardening off, bring tender plants in when nights fall below about 10 °C.
    - If cold, wind or heavy rain interrupts hardening off, keep the seedlings in for a day or two and then carry on where you left off. Light rain does no harm, provided that their trays can drain.
  light: White or papery patches on leaves during hardening off mean too much sun too soon.
  water: Water a little less while hardening off, but do not let seedlings wilt.
  symptoms: Seedlings that are wilted or bleached after rushed hardening off usually recover if the stem and growing tip are still green. Move them into sheltered shade, keep them moist, do not feed, and leave the damaged leaves on. When new growth shows, start again more slowly.
  planting_time: Seedlings are hardened off once they have spent full days and a few nights outside without wilting, usually after 7–10 days; five can do in mild, cloudy weather. Plant out if no frost is forecast. Gentle rain and cloud are ideal, but wait out storms or hot sun.
