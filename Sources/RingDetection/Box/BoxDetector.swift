import Foundation
import RingGeometry
import RingImaging

/// Proposes the boxes of a picture, for recall. They are good to a pixel or two, and the judge measures those that fly.
package final class BoxDetector {
  private let proposer = BoxProposer()
  private let pool = PicturePool()

  package init() {}

  /// The screen comes first, then the page between its bars, then the rest, best first.
  package func boxes(in picture: Pyramid) -> [Detection] {
    let level: Level = picture.reduced(toAreaPx: BoxLimits.maxAreaPx).finest
    let (sizePx, scale): (SIMD2<Double>, Double) = (picture.sizePx, Double(level.scale))
    var boxes: [Detection] = [Detection(pose: Pose(boxFrom: .zero, to: sizePx), coverage: 1, isClear: true)]
    guard min(level.picture.width, level.picture.height) >= Level.minSidePx else { return boxes }
    let minSidePx: Int = max(Int(BoxLimits.minSidePx / scale), 3 * EdgeTable.cellPx)
    let proposals: [BoxProposal] = proposer.proposals(
      in: level.picture.withFullChroma(pool: pool), minSidePx: minSidePx)
    var whole: [BoxProposal] = []
    for proposal in [proposer.page()].compactMap({ $0 }) + proposals where boxes.count < BoxLimits.maxBoxCount
    {
      // An edge stays on its line for about the root of the radius into the corner.
      let radiusPx: Double = (Double(proposal.cornerGap) + Double(proposal.cornerGap).squareRoot()) * scale
      let pose = Pose(
        boxFrom: SIMD2<Double>(proposal.low) * scale, to: SIMD2<Double>(proposal.high) * scale,
        cornerRadius: radiusPx)
      guard !boxes.contains(where: { $0.pose.isSameOutline(as: pose) }),
        !proposal.leans(on: whole, in: proposer.edges)
      else { continue }
      let isClear: Bool = proposal.coverage >= BoxLimits.minClearCoverage
      if isClear { whole.append(proposal) }
      boxes.append(Detection(pose: pose, coverage: Double(proposal.coverage), isClear: isClear))
      boxes[boxes.count - 1].dividerCount = proposal.dividerCount(in: proposer.edges)
      boxes[boxes.count - 1].overrunShare = proposal.overrunShare(in: proposer.edges)
    }
    return boxes
  }
}

extension Pose {
  fileprivate init(boxFrom low: SIMD2<Double>, to high: SIMD2<Double>, cornerRadius: Double = 0) {
    let (centre, size): (SIMD2<Double>, SIMD2<Double>) = ((low + high) / 2, high - low)
    self.init(
      x: centre.x, y: centre.y, width: size.x, height: size.y, cornerRadius: min(cornerRadius, size.min() / 2)
    )
  }
}
