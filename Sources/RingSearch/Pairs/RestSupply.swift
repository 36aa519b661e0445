import RingDetection
import RingGeometry
import RingImaging
import RingJudge

/// Supplies the rectangles of an episode's rests: named ones, and those of the rings and boxes in its pictures.
final class RestSupply {
  private let rings = RingDetector()
  private let boxes = BoxDetector()
  /// Episodes share their pictures.
  private var known: [(time: Double, shapes: Set<Shape>, isRough: Bool, found: [Detection])] = []

  /// Every rest of these shapes, before and after.
  func pairing(of shapes: Set<Shape>, in views: EpisodeViews) -> Pairing {
    let ends: [[Rest]] = (0..<2).map { rests(of: shapes, at: $0, in: views) }
    return Pairing(of: ends, in: views, passing: passing(shapes, in: views)) { _, _ in .discovered }
  }

  /// - Parameter rects: One or two.
  func pairing(ofNamed rects: [Pose], in views: EpisodeViews) -> Pairing {
    var ends: [[Rest]] = (0..<2).map { end in rects.map { Rest(Detection(pose: $0), at: end, in: views) } }
    guard rects.count == 2 else {
      for (end, own) in ends.reversed().enumerated() {
        let copies: [Pose] =
          own[0].stays.plain < PairLimits.unchangedShare
          ? LookSearch(for: rects[0], in: own[0].picture).places(in: views.pictures[end]) : []
        let outlined: [Rest] = rests(of: [.ring, .box], at: end, in: views)
        // A thumbnail often shows a crop of its photo, and the rest is then the whole photo.
        ends[end] +=
          copies.filter { copy in !outlined.contains { $0.detection.isClear && copy.isCrop(of: $0.pose) } }
          .map { Rest(Detection(pose: $0.asBox, coverage: 1, isClear: true), at: end, in: views) } + outlined
      }
      return Pairing(of: ends, in: views, passing: passing([.ring, .box], in: views)) {
        $0.isNamed == $1.isNamed ? nil : .open
      }
    }
    // An element that has left one rest, and is not at the other, may have landed a little off it.
    let missed: [Rest] = zip(ends[0], ends[1].reversed()).filter { from, to in
      from.outline.score >= PairLimits.minOutlineScore && from.otherOutline < PairLimits.minOutlineScore
        && to.outline.score < PairLimits.stayingShare && !to.isScreen
    }.map(\.1)
    if !missed.isEmpty, !views.episode.isCutOff {
      ends[1] += rests(of: [.ring, .box], at: 1, in: views).filter { rest in
        missed.contains { rest.pose.isDisplaced(from: $0.pose) }
      }
    }
    return Pairing(of: ends, in: views, passing: nil) { from, to in
      to.isNamed
        ? .named : rects.contains { $0 != from.pose && to.pose.isDisplaced(from: $0) } ? .displaced : nil
    }
  }

  private func rests(of shapes: Set<Shape>, at end: Int, in views: EpisodeViews) -> [Rest] {
    known.removeAll { $0.time < views.window[0].time }
    let time: Double = end == 0 ? views.episode.span.lowerBound : views.episode.span.upperBound
    return detections(of: shapes, in: views.window[views.window.index(at: time)], isRough: false).map {
      Rest($0, at: end, in: views)
    }
  }

  private func passing(_ shapes: Set<Shape>, in views: EpisodeViews) -> PassingOutlines {
    PassingOutlines(between: views.pictures) {
      // Most outlines stand still, and those need not be scored for their novelty.
      let resting: [Pose] = (0..<2).flatMap { self.rests(of: shapes, at: $0, in: views) }
        .filter(\.detection.isClear).map(\.pose)
      return views.middleFrames.map { frame in
        let found: [Detection] = self.detections(of: shapes, in: frame, isRough: true).filter {
          $0.isClear && $0.dividerCount <= PairLimits.maxDividerCount
            && !resting.contains(where: $0.pose.isStill)
        }
        return (frame.pyramid, found.map(\.pose))
      }
    }
  }

  private func detections(of shapes: Set<Shape>, in frame: TimedPyramid, isRough: Bool) -> [Detection] {
    if let own = known.first(where: { ($0.time, $0.shapes, $0.isRough) == (frame.time, shapes, isRough) }) {
      return own.found
    }
    let picture: Pyramid =
      isRough ? frame.pyramid.reduced(toAreaPx: PairLimits.maxMiddleAreaPx) : frame.pyramid
    let circles: [Detection] = shapes.contains(.ring) ? rings.rings(in: picture) : []
    // A large ring has straight enough stretches to make a box.
    let found: [Detection] =
      circles
      + (shapes.contains(.box) ? boxes.boxes(in: frame.pyramid) : []).filter { box in
        !circles.contains { $0.isClear && $0.pose.isSameOutline(as: box.pose) }
      }
    known.append((frame.time, shapes, isRough, found))
    return found
  }
}

extension Pose {
  fileprivate var asBox: Pose { Pose(x: x, y: y, width: width, height: height, cornerRadius: cornerRadius) }

  /// Whether it has a box's width or height, and lies in that box.
  fileprivate func isCrop(of box: Pose) -> Bool {
    let shares: SIMD2<Double> = size / box.size
    return box.shape == .box && share(within: box) > PairLimits.nestedShare
      && abs(shares.max() - 1) < 1 - PairLimits.nestedShare
      && (PairLimits.minCropShare..<PairLimits.nestedShare).contains(shares.min())
  }

  /// The contract: it has about the rectangle's size, and lies within that size of it.
  fileprivate func isDisplaced(from rect: Pose) -> Bool {
    !differsInSize(from: rect) && !isSameOutline(as: rect) && abs(x - rect.x) <= rect.width
      && abs(y - rect.y) <= rect.height
  }
}
