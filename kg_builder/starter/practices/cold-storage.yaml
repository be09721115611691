name: cold storage
kind: practice
category: post-harvest
aliases: [cold store, cold room]
facts:
  description: {text: "To establish a cold storage in India, you need road access, reliable power, enough local produce and a project report for a bank loan. Credit-linked subsidy is offered through the National Horticulture Board and state horticulture missions; get approval before building. A small solar cold room may suit a farmer group.", conditions: [South Asia]}
  storage: In cold storage, keep apple, grape, cabbage and carrot near 0 °C, seed potato at 2–4 °C, citrus at 5–10 °C, and mango, banana, tomato and ginger at 12–14 °C. Most need 85–95% humidity; onion and garlic need about 65–70%.
