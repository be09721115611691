name: citrus tristeza
kind: disease
category: virus
hosts: [citrus]
facts:
  description: Tristeza is a citrus virus spread by aphids and budwood.
  symptoms: A tree on sour orange rootstock yellows, wilts and dies, or a stunted tree has grooves in the wood under its bark.
  treatment: Tristeza has no cure. Remove failing trees and plant certified ones on tolerant rootstock.
