name: hkr 47
kind: crop
category: cereal
facts:
  description: {text: "HKR 47 is a semi-dwarf, non-basmati Haryana paddy of about 135 days from sowing. Sow the nursery from late May and transplant from mid-June; it yields about 26–29 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [rice]
