import RingImaging

/// A frame, or a reduced copy of it.
struct Level: Sendable {
  let picture: Picture
  /// The frame's pixels for each pixel of this picture.
  let scale: Float

  /// The colour at a point given in the frame's pixels.
  func colour(at point: SIMD2<Float>) -> YCbCr {
    picture.colour(x: point.x / scale, y: point.y / scale)
  }

  /// Whether a point given in the frame's pixels lies in the picture.
  func contains(_ point: SIMD2<Float>) -> Bool {
    point.x >= 0 && point.y >= 0 && point.x <= Float(picture.width) * scale
      && point.y <= Float(picture.height) * scale
  }

  func halved(pool: PicturePool) -> Level {
    Level(picture: picture.halved(pool: pool), scale: scale * 2)
  }

  var canBeHalved: Bool { min(picture.width, picture.height) / 2 >= FrameLimits.shortestSidePx }

  /// How many times smaller than a frame the picture is in which it is searched: 1, 2, 4 and so on.
  static func workingReduction(of frame: Picture) -> Int {
    var reduction: Int = 1
    while (frame.width / reduction) * (frame.height / reduction)
      > (reduction == 1 ? FrameLimits.largestUnreducedAreaPx : FrameLimits.largestWorkingAreaPx),
      min(frame.width, frame.height) / (2 * reduction) >= FrameLimits.shortestSidePx
    {
      reduction *= 2
    }
    return reduction
  }

  /// That picture, in 4:4:4.
  static func working(from frame: Picture, pool: PicturePool) -> Level {
    var level: Level = Level(picture: frame, scale: 1)
    // A picture that the history keeps must not hold on to a decoded frame.
    if frame.width * frame.height > 4 * Capacity.pictureAreaPx + 2 * (frame.width + frame.height),
      workingReduction(of: frame) > 1
    {
      level = Level(picture: frame.halvedBorrowingChroma(pool: pool), scale: 2)
    }
    while Int(level.scale) < workingReduction(of: frame) { level = level.halved(pool: pool) }
    return Level(picture: level.picture.withFullChroma(pool: pool), scale: level.scale)
  }
}

/// One frame at several sizes, largest first.
struct Pyramid: Sendable {
  let levels: [Level]

  var finest: Level { levels[0] }

  /// The coarsest level whose pixels are no larger than `sizePx` of the frame's, or else the finest.
  func level(resolving sizePx: Float) -> Level {
    levels.last { $0.scale <= sizePx } ?? finest
  }
}

extension Pyramid {
  /// Halves `working` again and again. `frame` tops the pyramid if `working` is a reduced copy of it.
  init(working: Level, frame: Picture?, pool: PicturePool) {
    var levels: [Level] = [working]
    while let last: Level = levels.last, last.canBeHalved { levels.append(last.halved(pool: pool)) }
    if let frame, working.scale > 1 { levels.insert(Level(picture: frame, scale: 1), at: 0) }
    self.init(levels: levels)
  }
}
