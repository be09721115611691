name: five leaf extract
kind: input
category: treatment
aliases: [herbal pest repellent, poochi viratti, mooligai poochi viratti]
facts:
  description: To prepare five-leaf herbal repellent (poochi viratti), crush equal amounts of leaves that goats avoid, such as neem, notchi, calotropis, adhatoda and pongamia. Steep them in cow urine for one to two weeks and strain. Spray it well diluted while pests are few.
