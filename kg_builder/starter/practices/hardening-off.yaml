name: hardening off
kind: practice
category: planting
aliases: [harden off, hardening seedlings]
facts:
  description: Hardening off is gradually getting indoor-raised plants used to sun, wind and cold.
  uses: Hardening off prevents scorched leaves and a check in growth after planting out.
  planting_method: To harden off seedlings, put them outside in sheltered shade for 1–2 hours, and add more time and sun each day for 7–14 days.
  temperature: While hardening off, bring tender plants in when nights fall below about 10 °C.
  light: White or papery patches on leaves during hardening off mean too much sun too soon.
  water: Water a little less while hardening off, but do not let seedlings wilt.
