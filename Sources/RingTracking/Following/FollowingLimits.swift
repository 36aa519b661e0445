/// Every threshold of the stage that follows rings from frame to frame and compares their looks.
enum FollowingLimits {
  // MARK: Looks

  /// Directions in which a rim's colour is read.
  static let spokeCount: Int = 48
  /// Cells across the grid on which a ring's inside is read.
  static let faceCells: Int = 11
  /// Chroma counts double: it spans about half of luma's range, and dimming changes it less.
  static let chromaWeight: Float = 2
  /// Patterns on a face that are weaker than this many levels are noise.
  static let faceNoiseLevels: Float = 9
  /// Mean colours this far apart, in levels, are about a third alike.
  static let colourToleranceLevels: Float = 45
  /// Weighted chroma beyond this many levels is a colour, not a tinted grey.
  static let colourfulLevels: Float = 36
  /// Heavy compression can leave a small, thin copy of a coloured ring no more than this.
  static let tintedLevels: Float = 16
  /// A rim that agrees this well needs no second opinion from the face.
  static let plainAgreement: Double = 0.85
  /// A face is kept when it shows at this share of its strength.
  static let leastKeptFace: Float = 0.55
  /// A disc is solid when its inside is within this share of its contrast of its rim's colour.
  static let solidFaceShare: Float = 0.25
  /// A scrim can leave a ring this share of its brightness.
  static let deepestDimming: Float = 0.5
  /// Blur and compression can leave a thin coloured stroke this share of its contrast.
  static let deepestDilution: Float = 0.3
  /// A ring's look has changed when its rim differs by this many levels on average.
  static let lookChangeLevels: Float = 5
  /// A look that is held this long is one that the ring really has, not a frame of a fade.
  static let steadyLookSeconds: Double = 0.2

  // MARK: Trails

  /// With less contrast than this, a rim is the ghost that compression leaves of a ring.
  static let ghostLevels: Float = 5
  /// So is one with less than this share of the contrast that the ring had in the same place.
  static let ghostShare: Float = 0.18
  /// With less than this it is measured again in every frame that is searched.
  static let faintLevels: Float = 12
  /// A ring that has been still this long is not measured again while only its shade changes.
  static let settledSeconds: Double = 0.4
  /// A still ring that detection missed is still there if this share of its rim is.
  static let leastKeptShare: Float = 0.45

  /// A ring that is lost in flight may be taken up again for this long, or for `lostFrames` within
  /// `longestLossSeconds`.
  static let lostSeconds: Double = 0.25
  static let lostFrames: Int = 2
  static let longestLossSeconds: Double = 1
  /// The prices of linking a ring to one in the next frame: for each unit of log distance in diameters, of
  /// log size ratio, and of disagreement in colour; for each missed frame; for all of a rim no longer
  /// showing; and for a faint rim.
  static let travelPrice: Double = 1.2
  static let growthPrice: Double = 2
  static let colourPrice: Double = 3
  static let missedFramePrice: Double = 0.15
  static let lostRimPrice: Double = 0.8
  static let faintPrice: Double = 0.5
  /// A ring that keeps its centre may change colour for no more than this, as a pressed button does.
  static let dearestRecolouring: Double = 0.8
  /// Enough for a ring to move two diameters and shrink by a third in one frame.
  static let dearestLink: Double = 2.4
  /// A ring that was seen in more places than this is not tested for being a letter again.
  static let provenStations: Int = 3
  /// Rings followed at once. It bounds the time on a screen full of circles.
  static let mostTrails: Int = 600

  // MARK: History

  /// A transition may last this long. Frames are kept as numbers for as long.
  static let historySeconds: Double = 30
  /// These bound the history's memory when the screen never rests.
  static let mostSnapshots: Int = 2400
  static let mostSightings: Int = 60_000
  /// Recent frames are also kept as pictures, of at most this area and within this many bytes.
  static let largestKeptAreaPx: Int = 450_000
  static let keptPictureBytes: Int = 72 << 20
  /// Frames searched at once, whatever the thread count. Each holds a decoded frame.
  static let mostFramesAtOnce: Int = 6
}
