name: cash crop
kind: practice
category: growing system
facts:
  description: A cash crop is grown to sell and not for the household to eat; cotton, coffee, tea, cocoa, tobacco and sugarcane are examples. A staple or food crop, such as rice, maize or cassava, makes up the bulk of the diet.
