name: chestnut blight
kind: disease
category: fungus
aliases: [blight]
hosts: [chestnut]
facts:
  description: Chestnut blight is a bark disease that killed nearly all mature American chestnuts in the first half of the 20th century.
  symptoms: Sunken, orange-brown cankers with tiny orange pimples girdle stems, and the leaves above them die and hang on.
  cause: Chestnut blight is caused by the Asian fungus Cryphonectria parasitica, which enters wounds.
  prevention: Plant resistant Chinese or hybrid chestnuts from certified stock.
  treatment: Cut out and destroy cankered stems, and report chestnut blight where it is regulated.
relations:
  caused_by: [Cryphonectria parasitica]
  controlled_by: [resistant varieties]
