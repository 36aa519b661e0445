/// A frame, or a reduced copy of it.
package struct Level: Sendable {
  /// No picture is made with a shorter side than this, as it could hold no element.
  package static let minSidePx: Int = 12

  package let picture: Picture
  /// The frame's pixels for each pixel of this picture.
  package let scale: Float

  package init(picture: Picture, scale: Float) {
    (self.picture, self.scale) = (picture, scale)
  }

  /// The colour at a point given in the frame's pixels.
  package func colour(at point: SIMD2<Float>) -> YCbCr {
    picture.colour(x: point.x / scale, y: point.y / scale)
  }

  /// Whether a point given in the frame's pixels lies in the picture.
  package func contains(_ point: SIMD2<Float>) -> Bool {
    point.x >= 0 && point.y >= 0 && point.x <= Float(picture.width) * scale
      && point.y <= Float(picture.height) * scale
  }

  package func halved(pool: PicturePool) -> Level {
    Level(picture: picture.halved(pool: pool), scale: scale * 2)
  }

  package var canBeHalved: Bool { min(picture.width, picture.height) / 2 >= Self.minSidePx }
}

/// One frame at several sizes, largest first.
package struct Pyramid: Sendable {
  package let levels: [Level]
  /// The frame's width and height. A halved picture lacks an odd last row or column.
  package let sizePx: SIMD2<Double>

  package var finest: Level { levels[0] }

  package init(levels: [Level], sizePx: SIMD2<Double>) { (self.levels, self.sizePx) = (levels, sizePx) }

  /// A frame and all its halves.
  package init(of frame: Picture, pool: PicturePool) {
    var levels: [Level] = [Level(picture: frame, scale: 1)]
    if levels[0].canBeHalved {
      levels.append(Level(picture: frame.halvedBorrowingChroma(pool: pool), scale: 2))
    }
    while let last: Level = levels.last, last.canBeHalved { levels.append(last.halved(pool: pool)) }
    self.init(levels: levels, sizePx: SIMD2(Double(frame.width), Double(frame.height)))
  }

  /// What it takes up once it is compacted.
  package var compactByteCount: Int { 2 * finest.picture.width * finest.picture.height }

  /// For keeping: without its `count` largest sizes, and with 4:2:0 chroma in the largest that is left.
  package func compacted(droppingLevels count: Int, pool: PicturePool) -> Pyramid {
    let kept: [Level] = Array(levels[min(count, levels.count - 1)...])
    let top: Picture = kept[0].picture
    guard kept.count > 1, top.chromaShiftX + top.chromaShiftY < 2 else {
      return Pyramid(levels: kept, sizePx: sizePx)
    }
    return Pyramid(
      levels: [Level(picture: top.withChroma(of: kept[1].picture, pool: pool), scale: kept[0].scale)]
        + kept[1...], sizePx: sizePx)
  }

  /// Without the sizes that have more pixels than this. The smallest is always kept.
  package func reduced(toAreaPx areaPx: Int) -> Pyramid {
    let count: Int = levels.dropLast().count { $0.picture.width * $0.picture.height > areaPx }
    return Pyramid(levels: Array(levels[count...]), sizePx: sizePx)
  }

  /// The coarsest level whose pixels are no larger than `sizePx` of the frame's, or else the finest.
  package func level(resolving sizePx: Float) -> Level {
    levels.last { $0.scale <= sizePx } ?? finest
  }
}
