export const sync = {
  errors: {
    needsConnection:
      'Việc này cần kết nối tới máy chính hoặc hub. Chưa có gì thay đổi. Hãy thử lại khi có kết nối.',
    noAnswer:
      'Mất kết nối trước khi có trả lời. Khi có kết nối lại, hãy kiểm tra xem thay đổi đã được lưu chưa.',
    offline:
      'Không kết nối được tới máy chính hoặc hub. Việc làm ở máy này vẫn được giữ và sẽ gửi khi có kết nối.',
    failed: 'Chưa đồng bộ được. Việc làm ở máy này vẫn được giữ, Sampan sẽ tiếp tục thử lại.',
    revoked:
      'Máy này không còn được vào cửa hàng. Việc chưa gửi vẫn được giữ ở đây. Hãy nhờ chủ cửa hàng cho máy vào lại.',
    stationOutdated:
      'Máy này dùng bản Sampan cũ hơn cửa hàng. Việc làm ở đây vẫn được gửi đi; hãy cập nhật để nhận thay đổi.',
    authorityOutdated:
      'Máy này dùng bản Sampan mới hơn máy chính hoặc hub. Việc làm ở đây sẽ chờ tới khi bên đó được cập nhật.',
    notEnrolled: 'Nhân viên này không nằm trong số người được làm việc ở máy này.',
    unknownVersion: 'Thao tác này được làm ở một bản Sampan mà bản này không đọc được.',
    taken: 'Máy khác đã dùng trước cùng mã, tên hoặc số này.',
    prefixesUsedUp: 'Đã dùng hết số hiệu máy.',
    itemNotFound: 'Mục này không còn trong danh sách.',
    alreadyBooked: 'Việc này đã được ghi nhận rồi.',
  },
  flags: {
    builtOn:
      'Việc này lẽ ra bị từ chối, nhưng sau đó đã có hàng hoặc tiền phát sinh theo nó nên vẫn được ghi nhận.',
    restoredAuthority:
      'Cửa hàng đã được đưa về một thời điểm trước. Máy này đã gửi lại những việc nó làm từ lúc đó. Những gì làm ở máy chính và trong cài đặt trong khoảng đó cần làm lại.',
    clockAhead: 'Đồng hồ của máy này chạy nhanh nên chứng từ bị ghi sai giờ. Hãy chỉnh lại ngày giờ.',
    oversold:
      'Đơn {{order}} lấy nhiều hơn số hàng còn trong kho. Đơn đã được ghi nhận: hãy kiểm lại kệ, hoặc báo cho khách có đơn không còn đủ hàng.',
    refundedTwice:
      '{{amount, money}} trong khoản này đã được hoàn ở máy khác. Số đó được ghi là tiền rút ra: hãy liên hệ khách để nhận lại.',
    packedButCancelled: 'Đơn bị huỷ trong lúc đang đóng. Hãy giữ kiện lại và dỡ hàng ra.',
    packedButChanged:
      'Đơn đã bị sửa hoặc đã đóng ở máy khác nên kiện này không được tính. Hãy giữ kiện lại và quét lại đơn.',
    notListed:
      'Kiện {{code}} không vào được phiếu bàn giao vì đơn đã thay đổi. Nếu tài xế đã lấy, hãy gọi thu hồi hoặc chuyển đơn sang đã gửi hàng.',
    renumbered: 'Máy khác đã dùng số {{from}} nên chứng từ này đổi thành {{to}}.',
    copiedStation:
      'Máy này đã bị sao chép hoặc khôi phục từ bản sao lưu, nay đánh số chứng từ theo đầu số {{prefix}}. Nếu vừa khôi phục thì không cần làm gì thêm. Máy tính thứ hai nên tham gia như một máy riêng; nếu bạn không biết có bản sao nào, hãy thu hồi máy đó.',
  },
}
