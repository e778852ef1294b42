<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>Services</source>
        <translation>Dịch vụ</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ẩn %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>Ẩn các ứng dụng khác</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Hiện tất cả</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>Thoát %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Giới thiệu %1</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Ổ đĩa</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Không rõ</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Lối tắt</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Chọn tất cả</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Tăng</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Giảm</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Không có tùy chọn “%1”.</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Không có các tùy chọn: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Thiếu giá trị sau “%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Thừa giá trị sau “%1”.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Tìm trong:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Tê&amp;n tệp:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Loại tệp:</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Mở</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Chọn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Tiến tới</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Thư mục cha</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Tạo thư mục mới</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Dạng danh sách</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Dạng chi tiết</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>Tiến tới</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Lên thư mục cha</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>Tạo một thư mục mới</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>Chuyển sang dạng danh sách</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>Chuyển sang dạng chi tiết</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Thanh bên</translation>
    </message>
    <message>
        <source>List of places and bookmarks</source>
        <translation>Danh sách vị trí và dấu trang</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Đổi &amp;tên</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Xóa</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Hiện tệp ẩn</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Thư mục &amp;mới</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Thư mục mới</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Hiện </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Vị trí gần đây</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 đã tồn tại.
Bạn có muốn thay thế không?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Không tìm thấy tệp.
Hãy kiểm tra lại tên tệp.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Không tìm thấy thư mục.
Hãy kiểm tra lại tên thư mục.</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Bạn có chắc muốn xóa “%1” không?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>“%1” được bảo vệ chống ghi.
Bạn vẫn muốn xóa chứ?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Không xóa được thư mục.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích thước</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Ngày sửa đổi</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máy tính</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Máy tính của tôi</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Hủy</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Đón&amp;g</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>Đóng mà không lưu</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Sao chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Có</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Không</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>Cuộn tới đây</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Mép trái</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Đầu</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Mép phải</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Cuối</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Sang trái một trang</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Lên một trang</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Sang phải một trang</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Xuống một trang</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Cuộn sang trái</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Cuộn lên</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Cuộn sang phải</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Cuộn xuống</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Left</source>
        <translation>Trái</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Phải</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Lên</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Xuống</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Sao chép</translation>
    </message>
    <message>
        <source>Copy &amp;Link Location</source>
        <translation>Sao chép địa chỉ liên &amp;kết</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>--{option} cannot be “{value}”. Choose from: {choices}.</source>
        <translation>--{option} không thể là “{value}”. Hãy chọn trong: {choices}.</translation>
    </message>
    <message>
        <source>{cause} “miettes-cli --help” lists the options.</source>
        <translation>{cause} “miettes-cli --help” liệt kê các tùy chọn.</translation>
    </message>
    <message>
        <source>Give a command: run, trace, export, compare or list. “miettes-cli --help” explains them.</source>
        <translation>Hãy cho một lệnh: run, trace, export, compare hoặc list. “miettes-cli --help” giải thích các lệnh này.</translation>
    </message>
    <message>
        <source>“{command}” does not take --{option}.</source>
        <translation>“{command}” không nhận --{option}.</translation>
    </message>
    <message>
        <source>“{value}” is one argument too many.</source>
        <translation>“{value}” là đối số thừa.</translation>
    </message>
    <message>
        <source>--{option} takes a whole number from {low} to {high}, not “{value}”.</source>
        <translation>--{option} cần một số nguyên từ {low} đến {high}, không phải “{value}”.</translation>
    </message>
    <message>
        <source>Give one input: a file, “-”, --lesson ID, --exercise SEED, --preset two-cycles or --preset random.</source>
        <translation>Hãy cho đúng một đầu vào: một tệp, “-”, --lesson ID, --exercise SEED, --preset two-cycles hoặc --preset random.</translation>
    </message>
    <message>
        <source>--{option} goes with {other}.</source>
        <translation>--{option} phải đi cùng {other}.</translation>
    </message>
    <message>
        <source>--option takes NAME=VALUE, such as heap=16, not “{value}”.</source>
        <translation>--option cần dạng TÊN=GIÁ_TRỊ, ví dụ heap=16, không phải “{value}”.</translation>
    </message>
    <message>
        <source>Say where to export, as in “-o step.svg”.</source>
        <translation>Hãy cho biết nơi xuất, ví dụ “-o buoc.svg”.</translation>
    </message>
    <message>
        <source>--scale takes a number from 0.1 to 16, not “{value}”. For a larger image, use SVG or PDF.</source>
        <translation>--scale cần một số từ 0,1 đến 16, không phải “{value}”. Muốn ảnh lớn hơn, hãy dùng SVG hoặc PDF.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Các lệnh</translation>
    </message>
    <message>
        <source>Run a scenario and sum it up</source>
        <translation>Chạy một kịch bản và tóm tắt kết quả</translation>
    </message>
    <message>
        <source>Print its steps</source>
        <translation>In các bước của nó</translation>
    </message>
    <message>
        <source>Write its steps as .svg, .png, .pdf, .html or .csv</source>
        <translation>Ghi các bước ra .svg, .png, .pdf, .html hoặc .csv</translation>
    </message>
    <message>
        <source>Print its costs under every collector</source>
        <translation>In chi phí của nó dưới từng bộ dọn rác</translation>
    </message>
    <message>
        <source>List the collectors, options and lessons</source>
        <translation>Liệt kê các bộ dọn rác, tùy chọn và bài học</translation>
    </message>
    <message>
        <source>INPUT is one of</source>
        <translation>INPUT là một trong</translation>
    </message>
    <message>
        <source>A .heap file, or standard input</source>
        <translation>Một tệp .heap, hoặc đầu vào chuẩn</translation>
    </message>
    <message>
        <source>A lesson or a workload</source>
        <translation>Một bài học hoặc một chương trình thử tải</translation>
    </message>
    <message>
        <source>The practice exercise with this seed</source>
        <translation>Bài tập ứng với hạt giống này</translation>
    </message>
    <message>
        <source>The two cycles; takes --root N|none</source>
        <translation>Hai cấu trúc vòng; nhận --root N|none</translation>
    </message>
    <message>
        <source>A random heap; takes --objects 8-32, --seed S and --root N|none</source>
        <translation>Heap ngẫu nhiên; nhận --objects 8-32, --seed S và --root N|none</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Override the scenario&apos;s collector</source>
        <translation>Thay bộ dọn rác của kịch bản</translation>
    </message>
    <message>
        <source>Override one of its options</source>
        <translation>Thay một tùy chọn của nó</translation>
    </message>
    <message>
        <source>The steps to trace or export (all by default)</source>
        <translation>Các bước cần in hoặc xuất (mặc định là tất cả)</translation>
    </message>
    <message>
        <source>How to print; csv is for trace and compare</source>
        <translation>Dạng kết quả; csv dùng cho trace và compare</translation>
    </message>
    <message>
        <source>The language of texts for people</source>
        <translation>Ngôn ngữ của phần chữ dành cho người đọc</translation>
    </message>
    <message>
        <source>Print this help, or the version</source>
        <translation>In phần trợ giúp này, hoặc phiên bản</translation>
    </message>
    <message>
        <source>Options of export</source>
        <translation>Tùy chọn của lệnh export</translation>
    </message>
    <message>
        <source>Any of heading, graph, memory, lists, table, pseudocode, narration, legend</source>
        <translation>Chọn trong heading, graph, memory, lists, table, pseudocode, narration, legend</translation>
    </message>
    <message>
        <source>The colours; print is black and white</source>
        <translation>Bảng màu; print là đen trắng</translation>
    </message>
    <message>
        <source>Pixels of a PNG for each pixel of the figure (2 by default)</source>
        <translation>Số điểm ảnh PNG cho mỗi điểm ảnh của hình (mặc định là 2)</translation>
    </message>
    <message>
        <source>Leave the background out</source>
        <translation>Bỏ nền</translation>
    </message>
    <message>
        <source>Several steps to a page of PDF; takes --per-page N and --paper a4|letter</source>
        <translation>Nhiều bước trên một trang PDF; nhận --per-page N và --paper a4|letter</translation>
    </message>
    <message>
        <source>Questions, and their key in FILE-key.pdf; --variants N [--seed S] makes new heaps</source>
        <translation>Câu hỏi, kèm đáp án trong FILE-key.pdf; --variants N [--seed S] tạo các heap mới</translation>
    </message>
    <message>
        <source>Plots of the run; --against ID adds a second collector</source>
        <translation>Biểu đồ của lần chạy; --against ID thêm bộ dọn rác thứ hai</translation>
    </message>
    <message>
        <source>Usage: miettes-cli COMMAND [INPUT] [OPTIONS]</source>
        <translation>Cách dùng: miettes-cli LỆNH [INPUT] [TÙY CHỌN]</translation>
    </message>
    <message>
        <source>Exit status: 0 when the run was simulated, 2 for wrong input, 1 when a file cannot be read or written or memory runs out, 130 when interrupted.</source>
        <translation>Mã thoát: 0 khi đã mô phỏng xong, 2 khi đầu vào sai, 1 khi không đọc hoặc ghi được tệp hay hết bộ nhớ, 130 khi bị ngắt.</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>Không ghi được ra đầu ra chuẩn.</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Bộ dọn rác</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Kết cục</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Bước cuối</translation>
    </message>
    <message>
        <source>Not freed</source>
        <translation>Chưa giải phóng</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>Đã giải phóng</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Rác</translation>
    </message>
    <message>
        <source>Dangling</source>
        <translation>Lơ lửng</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Đã duyệt</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>Collectors</source>
        <translation>Các bộ dọn rác</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Chương trình thử tải</translation>
    </message>
    <message>
        <source>--{option} has no effect with {other}.</source>
        <translation>--{option} không có tác dụng với {other}.</translation>
    </message>
    <message>
        <source>--{option} is given as both “{first}” and “{second}”. Keep one.</source>
        <translation>--{option} được cho cả “{first}” lẫn “{second}”. Hãy giữ một giá trị.</translation>
    </message>
    <message>
        <source>--variants makes new heaps. Of the input, it keeps only the collector and the options other than the heap&apos;s size.</source>
        <translation>--variants tạo các heap mới. Từ đầu vào, nó chỉ giữ bộ dọn rác và các tùy chọn, trừ kích thước heap.</translation>
    </message>
    <message numerus="yes">
        <source>%n numbered image(s) from before remain among the new ones: {list}.</source>
        <translation>
            <numerusform>Còn %n ảnh đánh số cũ lẫn giữa các ảnh mới: {list}.</numerusform>
        </translation>
    </message>
    <message>
        <source>In JSON or CSV steps, leave out the objects freed before the step</source>
        <translation>Trong các bước dạng JSON hoặc CSV, bỏ các đối tượng đã giải phóng trước bước đó</translation>
    </message>
    <message>
        <source>The output would take about {count} MiB, past the limit of 1 GiB. To narrow it: {choices}.</source>
        <translation>Kết quả sẽ chiếm khoảng {count} MiB, vượt giới hạn 1 GiB. Để thu hẹp: {choices}.</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas, as French spreadsheets expect</source>
        <translation>CSV dùng dấu chấm phẩy và dấu phẩy thập phân, như bảng tính tiếng Pháp cần</translation>
    </message>
    <message>
        <source>Awaits a collection</source>
        <translation>Chờ thu gom</translation>
    </message>
    <message>
        <source>Leaks for good</source>
        <translation>Rò rỉ vĩnh viễn</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The spaces swap roles, and “scan” and “free” both start at the base of to-space, address {a}.</source>
        <translation>Hai vùng hoán đổi vai trò, “scan” và “free” cùng bắt đầu ở đầu vùng đích, địa chỉ {a}.</translation>
    </message>
    <message>
        <source>Which object is copied next?</source>
        <translation>Đối tượng nào được sao chép tiếp theo?</translation>
    </message>
    <message>
        <source>{place} is the next reference that still points into from-space, at object {object}.</source>
        <translation>{place} là tham chiếu kế tiếp còn trỏ vào vùng nguồn, tới đối tượng {object}.</translation>
    </message>
    <message>
        <source>{place} points at object {object} in from-space, so it is copied to address {a} and leaves a forwarding address.</source>
        <translation>{place} trỏ tới đối tượng {object} trong vùng nguồn, nên đối tượng này được sao chép tới địa chỉ {a} và để lại địa chỉ chuyển tiếp.</translation>
    </message>
    <message>
        <source>Object {object} is already copied, so {place} just takes its forwarding address, {a}.</source>
        <translation>Đối tượng {object} đã được sao chép, nên {place} chỉ cần nhận địa chỉ chuyển tiếp của nó, {a}.</translation>
    </message>
    <message>
        <source>Object {object} has no field left that points into from-space, so “scan” moves past it, to {a}.</source>
        <translation>Đối tượng {object} không còn trường nào trỏ vào vùng nguồn, nên “scan” đi qua nó, tới {a}.</translation>
    </message>
    <message numerus="yes">
        <source>“scan” has met “free”, so from-space is given up at once, with object(s) {list}, never visited.</source>
        <translation>
            <numerusform>“scan” đã gặp “free”, nên cả vùng nguồn được bỏ đi một lần, cùng với đối tượng {list} chưa hề được duyệt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“scan” has met “free”, so from-space is given up at once; it held no garbage.</source>
        <translation>“scan” đã gặp “free”, nên cả vùng nguồn được bỏ đi một lần; trong đó không có rác.</translation>
    </message>
    <message>
        <source>collect:</source>
        <translation>thu gom:</translation>
    </message>
    <message>
        <source>swap the spaces; scan = free = base</source>
        <translation>hoán đổi hai vùng; scan = free = đầu vùng</translation>
    </message>
    <message>
        <source>forward each root</source>
        <translation>chuyển tiếp từng gốc</translation>
    </message>
    <message>
        <source>while scan &lt; free:</source>
        <translation>trong khi scan &lt; free:</translation>
    </message>
    <message>
        <source>forward each field at scan</source>
        <translation>chuyển tiếp từng trường tại scan</translation>
    </message>
    <message>
        <source>move scan past the object</source>
        <translation>đưa scan qua đối tượng</translation>
    </message>
    <message>
        <source>give up from-space</source>
        <translation>bỏ vùng nguồn</translation>
    </message>
    <message>
        <source>resume the program</source>
        <translation>chạy tiếp chương trình</translation>
    </message>
    <message>
        <source>forward a reference:</source>
        <translation>chuyển tiếp một tham chiếu:</translation>
    </message>
    <message>
        <source>if not yet copied: copy it to free</source>
        <translation>nếu chưa sao chép: chép tới free</translation>
    </message>
    <message>
        <source>otherwise: use its forwarding address</source>
        <translation>nếu không: dùng địa chỉ chuyển tiếp</translation>
    </message>
    <message>
        <source>Copying (Cheney)</source>
        <translation>Sao chép (copying, Cheney)</translation>
    </message>
    <message>
        <source>Split the heap into two spaces and allocate in one. To collect, copy the targets of the roots into the other, then move “scan” along the copies, copying their targets to “free”, until the two meet. A forwarding address in each old copy ensures that a shared object is copied once.</source>
        <translation>Chia heap thành hai vùng và cấp phát trong một vùng. Khi thu gom, sao chép đích của các gốc sang vùng kia, rồi cho “scan” đi dọc các bản sao và sao chép đích của chúng tới “free”, cho đến khi hai con trỏ gặp nhau. Địa chỉ chuyển tiếp trong mỗi bản cũ bảo đảm một đối tượng dùng chung chỉ được sao chép một lần.</translation>
    </message>
    <message>
        <source>The work follows the live objects and their sizes. Garbage is never visited, so it costs nothing.</source>
        <translation>Công việc tỉ lệ với các đối tượng sống và kích thước của chúng. Rác không bao giờ được duyệt nên không tốn gì.</translation>
    </message>
    <message>
        <source>One pass both traces and compacts, with no stack. Allocating is just advancing a pointer.</source>
        <translation>Một lượt vừa dò tìm vừa nén, không cần ngăn xếp. Cấp phát chỉ là tăng một con trỏ.</translation>
    </message>
    <message>
        <source>Only half of the heap is usable. The program pauses while every live object is copied, and long-lived ones are copied again at each collection.</source>
        <translation>Chỉ dùng được một nửa heap. Chương trình tạm dừng trong khi mọi đối tượng sống được sao chép, và đối tượng sống lâu bị sao chép lại ở mỗi lần thu gom.</translation>
    </message>
    <message>
        <source>not copied</source>
        <translation>chưa chép</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>đã chép</translation>
    </message>
    <message>
        <source>scanned</source>
        <translation>đã duyệt</translation>
    </message>
    <message>
        <source>{place} now points at object {object}, so its count rises to {a}.</source>
        <translation>{place} giờ trỏ tới đối tượng {object}, nên biến đếm của nó tăng lên {a}.</translation>
    </message>
    <message>
        <source>Object {object} loses the reference from {place}, so its count falls to {a}.</source>
        <translation>Đối tượng {object} mất tham chiếu từ {place}, nên biến đếm của nó giảm còn {a}.</translation>
    </message>
    <message>
        <source>Nothing points at object {object} any more, so it is freed at once.</source>
        <translation>Không còn gì trỏ tới đối tượng {object}, nên nó được giải phóng ngay.</translation>
    </message>
    <message>
        <source>Which object is freed next?</source>
        <translation>Đối tượng nào được giải phóng tiếp theo?</translation>
    </message>
    <message>
        <source>Object {object} starts with a count of 0, so it is freed before the program runs.</source>
        <translation>Đối tượng {object} có biến đếm bằng 0 ngay từ đầu, nên được giải phóng trước khi chương trình chạy.</translation>
    </message>
    <message>
        <source>on a store:</source>
        <translation>khi ghi:</translation>
    </message>
    <message>
        <source>add 1 to the new target&apos;s count</source>
        <translation>cộng 1 vào biến đếm của đích mới</translation>
    </message>
    <message>
        <source>release the old target</source>
        <translation>nhả đích cũ</translation>
    </message>
    <message>
        <source>release an object:</source>
        <translation>nhả một đối tượng:</translation>
    </message>
    <message>
        <source>take 1 from its count</source>
        <translation>trừ 1 khỏi biến đếm của nó</translation>
    </message>
    <message>
        <source>if the count is 0:</source>
        <translation>nếu biến đếm bằng 0:</translation>
    </message>
    <message>
        <source>free it, and release its targets</source>
        <translation>giải phóng nó và nhả các đích của nó</translation>
    </message>
    <message>
        <source>Zero-count table</source>
        <translation>Bảng biến đếm bằng 0</translation>
    </message>
    <message>
        <source>Object {object} is allocated at address {a}. Its count is 0, so it waits in the zero-count table.</source>
        <translation>Đối tượng {object} được cấp phát ở địa chỉ {a}. Biến đếm của nó bằng 0 nên nó chờ trong bảng biến đếm bằng 0.</translation>
    </message>
    <message>
        <source>{place} now points at object {other}; roots are not counted, so no count changes.</source>
        <translation>{place} giờ trỏ tới đối tượng {other}; gốc không được đếm nên không biến đếm nào thay đổi.</translation>
    </message>
    <message>
        <source>{place} is now null; roots are not counted, so no count changes.</source>
        <translation>{place} giờ là null; gốc không được đếm nên không biến đếm nào thay đổi.</translation>
    </message>
    <message>
        <source>Object {object} loses the reference from {place} and its count falls to 0. A root may hold it, so it waits in the table.</source>
        <translation>Đối tượng {object} mất tham chiếu từ {place} và biến đếm giảm còn 0. Có thể một gốc đang giữ nó, nên nó chờ trong bảng.</translation>
    </message>
    <message numerus="yes">
        <source>The roots are scanned: they hold object(s) {list}, which must stay whatever the count.</source>
        <translation>
            <numerusform>Các gốc được duyệt: chúng giữ đối tượng {list}, phải ở lại dù biến đếm là bao nhiêu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The roots are scanned: they hold no object.</source>
        <translation>Các gốc được duyệt: chúng không giữ đối tượng nào.</translation>
    </message>
    <message>
        <source>Object {object} has a count of 0, but a root holds it, so it stays in the table.</source>
        <translation>Đối tượng {object} có biến đếm bằng 0 nhưng một gốc đang giữ nó, nên nó ở lại trong bảng.</translation>
    </message>
    <message>
        <source>Object {object} has a count of 0 and no root holds it, so it is freed.</source>
        <translation>Đối tượng {object} có biến đếm bằng 0 và không gốc nào giữ nó, nên nó được giải phóng.</translation>
    </message>
    <message numerus="yes">
        <source>The collection is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>Thu gom đã xong: giải phóng %n đối tượng và để lại {b} đối tượng trong heap.</numerusform>
        </translation>
    </message>
    <message>
        <source>on a store in a root: do nothing</source>
        <translation>khi ghi vào gốc: không làm gì</translation>
    </message>
    <message>
        <source>on a store in a field:</source>
        <translation>khi ghi vào trường:</translation>
    </message>
    <message>
        <source>take 1 from the old target&apos;s count</source>
        <translation>trừ 1 khỏi biến đếm của đích cũ</translation>
    </message>
    <message>
        <source>at 0: put it in the table</source>
        <translation>nếu về 0: đưa nó vào bảng</translation>
    </message>
    <message>
        <source>note what the roots hold</source>
        <translation>ghi nhận những gì các gốc đang giữ</translation>
    </message>
    <message>
        <source>for each entry, by address:</source>
        <translation>với từng mục, theo địa chỉ:</translation>
    </message>
    <message>
        <source>if a root holds it: leave it</source>
        <translation>nếu có gốc giữ: để nguyên</translation>
    </message>
    <message>
        <source>otherwise: free it</source>
        <translation>nếu không: giải phóng nó</translation>
    </message>
    <message>
        <source>and each unheld target that falls to 0</source>
        <translation>và mỗi đích về 0 mà không được giữ</translation>
    </message>
    <message>
        <source>Deferred counting</source>
        <translation>Đếm trì hoãn (deferred RC)</translation>
    </message>
    <message>
        <source>Count only the references from fields. A count of 0 then proves nothing, so such objects wait in the zero-count table. A collection scans the roots and frees the entries that none of them holds.</source>
        <translation>Chỉ đếm các tham chiếu từ trường. Khi đó biến đếm bằng 0 chưa chứng tỏ điều gì, nên các đối tượng ấy chờ trong bảng biến đếm bằng 0. Mỗi lần thu gom sẽ duyệt các gốc và giải phóng những mục không được gốc nào giữ.</translation>
    </message>
    <message>
        <source>A store in a root is free. A collection scans the roots and the table.</source>
        <translation>Ghi vào gốc không tốn gì. Mỗi lần thu gom duyệt các gốc và bảng.</translation>
    </message>
    <message>
        <source>Most stores are in stack variables, so most count updates disappear.</source>
        <translation>Phần lớn các phép ghi là vào biến trên ngăn xếp, nên phần lớn các lần cập nhật biến đếm biến mất.</translation>
    </message>
    <message>
        <source>Memory no longer comes back at once, there are short pauses, and cycles still leak.</source>
        <translation>Bộ nhớ không còn được trả lại ngay, có những lần tạm dừng ngắn, và cấu trúc vòng vẫn rò rỉ.</translation>
    </message>
    <message>
        <source>held by a root</source>
        <translation>được gốc giữ</translation>
    </message>
    <message numerus="yes">
        <source>A cycle starts from the roots, so object(s) {list} turn(s) grey.</source>
        <translation>
            <numerusform>Một chu kỳ bắt đầu từ các gốc, nên đối tượng {list} chuyển sang xám.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cycle starts, but no root points at an object, so nothing turns grey.</source>
        <translation>Một chu kỳ bắt đầu, nhưng không gốc nào trỏ tới đối tượng, nên không có gì chuyển sang xám.</translation>
    </message>
    <message>
        <source>A cycle is already running, so nothing happens.</source>
        <translation>Một chu kỳ đang chạy rồi, nên không có gì xảy ra.</translation>
    </message>
    <message>
        <source>No object turns black, and the cycle waits to be finished.</source>
        <translation>Không đối tượng nào chuyển sang đen, và chu kỳ chờ được hoàn tất.</translation>
    </message>
    <message>
        <source>Which object turns black next?</source>
        <translation>Đối tượng nào chuyển sang đen tiếp theo?</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was the first grey one, so it turns black, and its white target(s) {list} turn(s) grey.</source>
        <translation>
            <numerusform>Đối tượng {object} là đối tượng xám đầu tiên nên chuyển sang đen, và đích trắng {list} của nó chuyển sang xám.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} was the first grey one, so it turns black; it has no white target.</source>
        <translation>Đối tượng {object} là đối tượng xám đầu tiên nên chuyển sang đen; nó không có đích trắng nào.</translation>
    </message>
    <message>
        <source>Object {object} is allocated at address {a} during a cycle, so it is black from the start.</source>
        <translation>Đối tượng {object} được cấp phát ở địa chỉ {a} giữa một chu kỳ, nên nó đen ngay từ đầu.</translation>
    </message>
    <message>
        <source>{place} now points at white object {object}, so the insertion barrier turns it grey.</source>
        <translation>{place} giờ trỏ tới đối tượng trắng {object}, nên rào cản chèn tô xám nó.</translation>
    </message>
    <message>
        <source>{place} no longer points at white object {object}, so the deletion barrier turns it grey.</source>
        <translation>{place} không còn trỏ tới đối tượng trắng {object}, nên rào cản xóa tô xám nó.</translation>
    </message>
    <message>
        <source>{place} now points at white object {other}, and no barrier tells the collector, which will not look there again.</source>
        <translation>{place} giờ trỏ tới đối tượng trắng {other}, mà không có rào cản nào báo cho bộ dọn rác, vốn sẽ không xem lại chỗ đó.</translation>
    </message>
    <message numerus="yes">
        <source>The cycle is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>Chu kỳ đã xong: giải phóng %n đối tượng và để lại {b} đối tượng trong heap.</numerusform>
        </translation>
    </message>
    <message>
        <source>during a cycle:</source>
        <translation>trong một chu kỳ:</translation>
    </message>
    <message>
        <source>a store turns its new target grey</source>
        <translation>phép ghi tô xám đích mới</translation>
    </message>
    <message>
        <source>a store turns the old target grey</source>
        <translation>phép ghi tô xám đích cũ</translation>
    </message>
    <message>
        <source>a store tells the collector nothing</source>
        <translation>phép ghi không báo gì</translation>
    </message>
    <message>
        <source>a new object is black</source>
        <translation>đối tượng mới có màu đen</translation>
    </message>
    <message>
        <source>start: turn the roots&apos; targets grey</source>
        <translation>start: tô xám đích của các gốc</translation>
    </message>
    <message>
        <source>step:</source>
        <translation>step:</translation>
    </message>
    <message>
        <source>turn the first grey object black</source>
        <translation>tô đen đối tượng xám đầu tiên</translation>
    </message>
    <message>
        <source>turn its white targets grey</source>
        <translation>tô xám các đích trắng của nó</translation>
    </message>
    <message>
        <source>finish:</source>
        <translation>finish:</translation>
    </message>
    <message>
        <source>step until no object is grey</source>
        <translation>lặp step đến khi hết đối tượng xám</translation>
    </message>
    <message>
        <source>Incremental (tri-colour)</source>
        <translation>Tăng dần (incremental)</translation>
    </message>
    <message>
        <source>Mark a few objects at a time, between the program&apos;s statements. White objects are not reached yet, grey ones are reached but not scanned, and black ones are done. A write barrier stops the program from hiding a white object behind a black one: the insertion barrier turns the new target of a store grey, and the deletion barrier the old one.</source>
        <translation>Mỗi lần chỉ đánh dấu vài đối tượng, xen giữa các câu lệnh của chương trình (đánh dấu ba màu). Đối tượng trắng là chưa tới, xám là đã tới nhưng chưa duyệt, đen là đã xong. Rào cản ghi ngăn chương trình giấu một đối tượng trắng sau một đối tượng đen: rào cản chèn tô xám đích mới của phép ghi, còn rào cản xóa tô xám đích cũ.</translation>
    </message>
    <message>
        <source>The work of mark-sweep, spread over many short pauses, plus the barrier on every store during a cycle. In this model the sweep is still one pause.</source>
        <translation>Bằng công việc của đánh dấu và quét, rải ra nhiều lần tạm dừng ngắn, cộng thêm rào cản ở mỗi phép ghi trong chu kỳ. Trong mô hình này, việc quét dọn vẫn là một lần tạm dừng.</translation>
    </message>
    <message>
        <source>The longest pause is shorter, which matters to interactive programs.</source>
        <translation>Lần tạm dừng dài nhất ngắn hơn, điều quan trọng với các chương trình tương tác.</translation>
    </message>
    <message>
        <source>Objects that die during a cycle may survive it as floating garbage. With no barrier, a live object can be freed.</source>
        <translation>Đối tượng chết giữa chu kỳ có thể sống sót thành rác trôi nổi. Nếu không có rào cản, một đối tượng sống có thể bị giải phóng.</translation>
    </message>
    <message>
        <source>white</source>
        <translation>trắng</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>xám</translation>
    </message>
    <message>
        <source>black</source>
        <translation>đen</translation>
    </message>
    <message>
        <source>The program frees object {object}.</source>
        <translation>Chương trình giải phóng đối tượng {object}.</translation>
    </message>
    <message>
        <source>The program frees object {object}, and the references that still point at it now dangle.</source>
        <translation>Chương trình giải phóng đối tượng {object}, và các tham chiếu còn trỏ tới nó trở thành lơ lửng.</translation>
    </message>
    <message>
        <source>Freeing null does nothing.</source>
        <translation>Giải phóng null thì không có tác dụng gì.</translation>
    </message>
    <message>
        <source>Double free: object {object} has already been freed. The run ends here.</source>
        <translation>Giải phóng hai lần: đối tượng {object} đã được giải phóng rồi. Lần chạy dừng ở đây.</translation>
    </message>
    <message>
        <source>There is no collector: only “free” gives memory back.</source>
        <translation>Không có bộ dọn rác: chỉ “free” mới trả lại bộ nhớ.</translation>
    </message>
    <message>
        <source>new: take the first block that fits</source>
        <translation>new: lấy khối đầu tiên đủ chỗ</translation>
    </message>
    <message>
        <source>free:</source>
        <translation>free:</translation>
    </message>
    <message>
        <source>if null: do nothing</source>
        <translation>nếu là null: không làm gì</translation>
    </message>
    <message>
        <source>if already freed: fail</source>
        <translation>nếu đã giải phóng: báo lỗi</translation>
    </message>
    <message>
        <source>collect: do nothing</source>
        <translation>collect: không làm gì</translation>
    </message>
    <message>
        <source>Manual (no collector)</source>
        <translation>Thủ công (manual)</translation>
    </message>
    <message>
        <source>There is no collector. The program says “free” when it has finished with an object, as in C.</source>
        <translation>Không có bộ dọn rác. Chương trình gọi “free” khi đã dùng xong một đối tượng, như trong C.</translation>
    </message>
    <message>
        <source>Nothing is traced or counted. The programmer must know who last uses each object.</source>
        <translation>Không dò tìm, không đếm. Người lập trình phải biết ai là người dùng cuối cùng của từng đối tượng.</translation>
    </message>
    <message>
        <source>There are no pauses and no overhead, and memory comes back exactly when the program says.</source>
        <translation>Không tạm dừng, không tốn thêm bộ nhớ, và bộ nhớ được trả lại đúng lúc chương trình yêu cầu.</translation>
    </message>
    <message>
        <source>An object never freed is a leak. One freed too early leaves dangling references, which lead to a use after free or a double free. Collectors exist to prevent these mistakes.</source>
        <translation>Đối tượng không bao giờ được giải phóng là rò rỉ bộ nhớ. Đối tượng bị giải phóng quá sớm để lại con trỏ lơ lửng, dẫn tới dùng sau khi giải phóng hoặc giải phóng hai lần. Bộ dọn rác ra đời để ngăn những lỗi này.</translation>
    </message>
    <message>
        <source>A root reaches object {object}, so it was marked and is kept.</source>
        <translation>Từ một gốc đi tới được đối tượng {object}, nên nó đã được đánh dấu và được giữ lại.</translation>
    </message>
    <message>
        <source>Object {object} is marked, so it gets the next free address, {a}, as its forwarding address.</source>
        <translation>Đối tượng {object} đã được đánh dấu, nên nhận địa chỉ trống kế tiếp, {a}, làm địa chỉ chuyển tiếp.</translation>
    </message>
    <message>
        <source>Object {object} was never marked, so it gets no forwarding address and is freed.</source>
        <translation>Đối tượng {object} không được đánh dấu, nên không có địa chỉ chuyển tiếp và được giải phóng.</translation>
    </message>
    <message>
        <source>Object {object} holds no reference to update.</source>
        <translation>Đối tượng {object} không có tham chiếu nào cần cập nhật.</translation>
    </message>
    <message>
        <source>Object {object} slides from address {b} down to its forwarding address, {a}.</source>
        <translation>Đối tượng {object} trượt từ địa chỉ {b} xuống địa chỉ chuyển tiếp của nó, {a}.</translation>
    </message>
    <message>
        <source>Object {object} is already at its forwarding address, {a}, so it stays.</source>
        <translation>Đối tượng {object} đã ở đúng địa chỉ chuyển tiếp, {a}, nên đứng yên.</translation>
    </message>
    <message>
        <source>for each object, by address:</source>
        <translation>với từng đối tượng, theo địa chỉ:</translation>
    </message>
    <message>
        <source>if marked: give it the next address</source>
        <translation>nếu có dấu: cho nó địa chỉ kế tiếp</translation>
    </message>
    <message>
        <source>update the roots</source>
        <translation>cập nhật các gốc</translation>
    </message>
    <message>
        <source>update the fields of each survivor</source>
        <translation>cập nhật trường của các đối tượng sống</translation>
    </message>
    <message>
        <source>slide each survivor to its address</source>
        <translation>trượt từng đối tượng sống về địa chỉ mới</translation>
    </message>
    <message>
        <source>Mark-compact</source>
        <translation>Đánh dấu, nén (mark-compact)</translation>
    </message>
    <message>
        <source>Mark, then make three passes (the Lisp 2 algorithm): compute each survivor&apos;s new address, update every root and field to these addresses, and slide the survivors down to address 0 in their old order.</source>
        <translation>Đánh dấu, rồi đi ba lượt (thuật toán Lisp 2): tính địa chỉ mới của từng đối tượng sống sót, cập nhật mọi gốc và trường theo các địa chỉ này, rồi trượt các đối tượng sống sót về địa chỉ 0 theo đúng thứ tự cũ.</translation>
    </message>
    <message>
        <source>Marking, one pass over all the objects, two over the survivors, and the moving of their cells. Each object needs a word for its forwarding address.</source>
        <translation>Việc đánh dấu, một lượt qua mọi đối tượng, hai lượt qua các đối tượng sống sót, và việc dời các ô nhớ của chúng. Mỗi đối tượng cần một từ máy cho địa chỉ chuyển tiếp.</translation>
    </message>
    <message>
        <source>Free memory ends in one block, so there is no fragmentation and allocating is just advancing a pointer. Objects keep their order and end up close together.</source>
        <translation>Bộ nhớ trống dồn thành một khối, nên không có phân mảnh và cấp phát chỉ là tăng một con trỏ. Các đối tượng giữ nguyên thứ tự và nằm sát nhau.</translation>
    </message>
    <message>
        <source>The three passes make it the longest pause, and one dead object at a low address moves all those above it.</source>
        <translation>Ba lượt khiến lần tạm dừng dài nhất, và chỉ một đối tượng chết ở địa chỉ thấp cũng làm dời mọi đối tượng phía sau.</translation>
    </message>
    <message>
        <source>Full collection (mark-sweep)</source>
        <translation>Thu gom toàn bộ (mark-sweep)</translation>
    </message>
    <message>
        <source>Start from the roots and mark every object that can be reached. Then sweep the heap in address order: free what has no mark, and clear the marks of the rest.</source>
        <translation>Đây là thuật toán đánh dấu và quét. Bắt đầu từ các gốc và đánh dấu mọi đối tượng đi tới được. Sau đó quét dọn heap theo thứ tự địa chỉ: giải phóng những gì không có dấu, và xóa dấu của phần còn lại.</translation>
    </message>
    <message>
        <source>Marking visits each live object and each of its references once. The sweep visits every object, live or dead, so the pause grows with the heap.</source>
        <translation>Việc đánh dấu duyệt mỗi đối tượng sống và mỗi tham chiếu của nó một lần. Việc quét dọn đi qua mọi đối tượng, sống hay chết, nên thời gian tạm dừng tăng theo heap.</translation>
    </message>
    <message>
        <source>It frees cycles, adds no work to a store, and needs one mark bit for each object and no count field. Objects never move.</source>
        <translation>Nó giải phóng được cấu trúc vòng, không thêm việc cho phép ghi, và chỉ cần một bit dấu cho mỗi đối tượng, không cần biến đếm. Đối tượng không bao giờ di chuyển.</translation>
    </message>
    <message>
        <source>The program stops for the whole collection. Free memory is left in scattered holes (fragmentation), so a large object may not fit, and objects that are used together end up far apart (poor locality).</source>
        <translation>Chương trình tạm dừng suốt lần thu gom. Bộ nhớ trống nằm rải rác thành các lỗ (phân mảnh), nên một đối tượng lớn có thể không vừa, và các đối tượng hay dùng chung lại nằm xa nhau (tính cục bộ kém).</translation>
    </message>
    <message>
        <source>From-set</source>
        <translation>Tập nguồn</translation>
    </message>
    <message>
        <source>To-set</source>
        <translation>Tập đích</translation>
    </message>
    <message>
        <source>Free list</source>
        <translation>Danh sách ô trống</translation>
    </message>
    <message>
        <source>Which object joins the to-set next?</source>
        <translation>Đối tượng nào vào tập đích tiếp theo?</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is reached, so it changes colour and moves to the to-set; its target(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>Đã tới đối tượng {object}, nên nó đổi màu và chuyển sang tập đích; đích {list} của nó vào danh sách chờ duyệt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} is reached, so it changes colour and moves to the to-set; it leads to nothing new.</source>
        <translation>Đã tới đối tượng {object}, nên nó đổi màu và chuyển sang tập đích; nó không dẫn tới gì mới.</translation>
    </message>
    <message numerus="yes">
        <source>Only garbage is left in the from-set, so object(s) {list} join(s) the free list at once, with no sweep.</source>
        <translation>
            <numerusform>Tập nguồn chỉ còn rác, nên đối tượng {list} vào danh sách ô trống ngay một lần, không cần quét dọn.</numerusform>
        </translation>
    </message>
    <message>
        <source>The from-set is empty, so nothing joins the free list.</source>
        <translation>Tập nguồn rỗng, nên không có gì vào danh sách ô trống.</translation>
    </message>
    <message>
        <source>The sets and the colours swap roles, so the survivors are ready for the next collection.</source>
        <translation>Hai tập và hai màu hoán đổi vai trò, nên các đối tượng sống sót sẵn sàng cho lần thu gom sau.</translation>
    </message>
    <message>
        <source>Object {object} takes the block at address {a} from the free list: it has the same size, {b}.</source>
        <translation>Đối tượng {object} lấy khối ở địa chỉ {a} từ danh sách ô trống, vì khối có cùng kích thước {b}.</translation>
    </message>
    <message>
        <source>while the worklist is not empty:</source>
        <translation>trong khi danh sách chờ duyệt chưa rỗng:</translation>
    </message>
    <message>
        <source>unlink its first object from the from-set</source>
        <translation>tách đối tượng đầu khỏi tập nguồn</translation>
    </message>
    <message>
        <source>recolour it and link it into the to-set</source>
        <translation>đổi màu và nối nó vào tập đích</translation>
    </message>
    <message>
        <source>queue the targets not yet seen</source>
        <translation>xếp hàng các đích chưa gặp</translation>
    </message>
    <message>
        <source>add the from-set to the free list</source>
        <translation>nối tập nguồn vào danh sách ô trống</translation>
    </message>
    <message>
        <source>swap the sets and the colours</source>
        <translation>hoán đổi hai tập và hai màu</translation>
    </message>
    <message>
        <source>Non-copying (Baker)</source>
        <translation>Không sao chép (non-copying)</translation>
    </message>
    <message>
        <source>Keep the objects in doubly linked lists instead of spaces. Each object reached is unlinked from the from-set, recoloured and linked into the to-set. What remains is garbage and joins the free list in one step.</source>
        <translation>Giữ các đối tượng trong những danh sách liên kết đôi thay vì các vùng (Baker). Mỗi đối tượng đi tới được bị tách khỏi tập nguồn, đổi màu và nối vào tập đích. Phần còn lại là rác và vào danh sách ô trống chỉ trong một bước.</translation>
    </message>
    <message>
        <source>The work follows the number of live objects, whatever their sizes, and there is no sweep. Each object carries two links and a colour.</source>
        <translation>Công việc tỉ lệ với số đối tượng sống, bất kể kích thước, và không cần quét dọn. Mỗi đối tượng mang hai liên kết và một màu.</translation>
    </message>
    <message>
        <source>Garbage costs nothing, as in copying, yet no object moves and no half of the heap lies idle.</source>
        <translation>Rác không tốn gì, giống như sao chép, nhưng không đối tượng nào di chuyển và không có nửa heap nào bị bỏ không.</translation>
    </message>
    <message>
        <source>The links take room in every object. Nothing is compacted, and a freed block serves only an object of its own size.</source>
        <translation>Các liên kết chiếm chỗ trong mọi đối tượng. Không có gì được nén, và khối đã giải phóng chỉ dùng được cho đối tượng cùng kích thước.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>chưa tới</translation>
    </message>
    <message>
        <source>in the to-set</source>
        <translation>trong tập đích</translation>
    </message>
    <message>
        <source>A collection does nothing here: counting frees an object only when its count falls to 0.</source>
        <translation>Ở đây thu gom không làm gì: đếm tham chiếu chỉ giải phóng một đối tượng khi biến đếm của nó về 0.</translation>
    </message>
    <message>
        <source>Reference counting</source>
        <translation>Đếm tham chiếu (refcount)</translation>
    </message>
    <message>
        <source>Each object counts the references to it. A store adds 1 to the count of its new target and takes 1 from the old one. At 0 the object is freed, and its own targets lose a reference in turn.</source>
        <translation>Mỗi đối tượng đếm số tham chiếu tới nó. Một phép ghi cộng 1 vào biến đếm của đích mới và trừ 1 ở đích cũ. Khi về 0, đối tượng được giải phóng, và đến lượt các đích của nó mất một tham chiếu.</translation>
    </message>
    <message>
        <source>Up to two count updates for every store, even in a stack variable (a root), and a word in each object.</source>
        <translation>Tối đa hai lần cập nhật biến đếm cho mỗi phép ghi, kể cả vào biến trên ngăn xếp (một gốc), và một từ máy trong mỗi đối tượng.</translation>
    </message>
    <message>
        <source>Memory comes back promptly, and the work is spread over the program with no long pause, unless one large structure dies at once.</source>
        <translation>Bộ nhớ được trả lại ngay, và công việc rải đều suốt chương trình, không có lần tạm dừng dài, trừ khi một cấu trúc lớn chết cùng lúc.</translation>
    </message>
    <message>
        <source>The objects of a cycle keep each other&apos;s counts above 0, so they leak, with all that they point at. Counting stack variables is most of the cost.</source>
        <translation>Các đối tượng trong một cấu trúc vòng giữ biến đếm của nhau trên 0, nên bị rò rỉ cùng mọi thứ chúng trỏ tới. Việc đếm các biến trên ngăn xếp chiếm phần lớn chi phí.</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Ứng viên</translation>
    </message>
    <message>
        <source>Object {object} loses the reference from {place}, yet its count is still {a}: it may be in a dead cycle, so it is a candidate.</source>
        <translation>Đối tượng {object} mất tham chiếu từ {place} nhưng biến đếm vẫn là {a}: nó có thể nằm trong một cấu trúc vòng đã chết, nên thành ứng viên.</translation>
    </message>
    <message numerus="yes">
        <source>Candidate(s) {list} go(es) on trial, with a trial count that starts as the real one.</source>
        <translation>
            <numerusform>Ứng viên {list} được đưa ra xóa thử, với biến đếm thử ban đầu bằng biến đếm thật.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no candidate, so no cycle can have died.</source>
        <translation>Không có ứng viên nào, nên không thể có cấu trúc vòng nào đã chết.</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is deleted on trial, so the trial count(s) of {list} fall(s) by 1.</source>
        <translation>
            <numerusform>Đối tượng {object} bị xóa thử, nên biến đếm thử của {list} giảm 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} is deleted on trial; it holds no reference to subtract.</source>
        <translation>Đối tượng {object} bị xóa thử; nó không có tham chiếu nào để trừ.</translation>
    </message>
    <message>
        <source>Object {object} still has a trial count of {a}, from outside the trial, so it is kept and its references count again.</source>
        <translation>Đối tượng {object} vẫn có biến đếm thử là {a}, đến từ bên ngoài, nên được giữ lại và các tham chiếu của nó được đếm lại.</translation>
    </message>
    <message>
        <source>Object {object} was kept alive only by a dead cycle, so it is freed.</source>
        <translation>Đối tượng {object} chỉ được một cấu trúc vòng đã chết giữ lại, nên nó được giải phóng.</translation>
    </message>
    <message>
        <source>otherwise: make it a candidate</source>
        <translation>nếu không: coi nó là ứng viên</translation>
    </message>
    <message>
        <source>put the candidates on trial</source>
        <translation>đưa các ứng viên ra xóa thử</translation>
    </message>
    <message>
        <source>subtract the references that they reach</source>
        <translation>trừ các tham chiếu mà chúng đi tới</translation>
    </message>
    <message>
        <source>restore all that a count above 0 reaches</source>
        <translation>khôi phục từ các đối tượng có đếm &gt; 0</translation>
    </message>
    <message>
        <source>condemn the rest</source>
        <translation>loại phần còn lại</translation>
    </message>
    <message>
        <source>free the condemned, by address</source>
        <translation>giải phóng phần bị loại, theo địa chỉ</translation>
    </message>
    <message>
        <source>Counting with trial deletion</source>
        <translation>Đếm và xóa thử (trial deletion)</translation>
    </message>
    <message>
        <source>Count references, and keep as a candidate each object whose count falls without reaching 0. A collection subtracts, on trial, the references among the objects that the candidates reach. A count still above 0 comes from outside, so that object and all that it reaches are restored. The rest is freed.</source>
        <translation>Đếm tham chiếu, và coi là ứng viên mỗi đối tượng có biến đếm giảm mà chưa về 0. Khi thu gom, trừ thử các tham chiếu giữa những đối tượng mà các ứng viên đi tới. Biến đếm còn trên 0 là do bên ngoài, nên đối tượng đó và mọi thứ nó đi tới được khôi phục. Phần còn lại được giải phóng.</translation>
    </message>
    <message>
        <source>The cost of counting, plus up to two visits to each object that a candidate reaches.</source>
        <translation>Chi phí của đếm tham chiếu, cộng tối đa hai lần duyệt mỗi đối tượng mà một ứng viên đi tới.</translation>
    </message>
    <message>
        <source>It frees cycles without looking at the roots, and other garbage still goes at once.</source>
        <translation>Nó giải phóng cấu trúc vòng mà không cần xem các gốc, còn các loại rác khác vẫn được dọn ngay.</translation>
    </message>
    <message>
        <source>A candidate inside a large live structure has all of it traced twice, for nothing.</source>
        <translation>Một ứng viên nằm trong cấu trúc sống lớn khiến cả cấu trúc bị duyệt hai lần một cách vô ích.</translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation>Danh sách chờ duyệt</translation>
    </message>
    <message numerus="yes">
        <source>Tracing starts from the roots, so object(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>Việc dò tìm bắt đầu từ các gốc, nên đối tượng {list} vào danh sách chờ duyệt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tracing starts from the roots, so object(s) {list} go(es) on the stack.</source>
        <translation>
            <numerusform>Việc dò tìm bắt đầu từ các gốc, nên đối tượng {list} được đẩy vào ngăn xếp.</numerusform>
        </translation>
    </message>
    <message>
        <source>No root points at an object, so there is nothing to trace.</source>
        <translation>Không gốc nào trỏ tới đối tượng, nên không có gì để dò tìm.</translation>
    </message>
    <message>
        <source>Which object is marked next?</source>
        <translation>Đối tượng nào được đánh dấu tiếp theo?</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was first in the worklist, so it is marked, and its target(s) {list} join(s) the worklist.</source>
        <translation>
            <numerusform>Đối tượng {object} đứng đầu danh sách chờ duyệt nên được đánh dấu, và đích {list} của nó vào danh sách.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Object {object} was on top of the stack, so it is marked, and its target(s) {list} go(es) on top.</source>
        <translation>
            <numerusform>Đối tượng {object} ở đỉnh ngăn xếp nên được đánh dấu, và đích {list} của nó được đẩy lên đỉnh.</numerusform>
        </translation>
    </message>
    <message>
        <source>Object {object} is marked, so the sweep keeps it and clears its mark.</source>
        <translation>Đối tượng {object} có dấu, nên lượt quét dọn giữ nó lại và xóa dấu.</translation>
    </message>
    <message>
        <source>Object {object} is marked, so the sweep keeps it, although no root reaches it.</source>
        <translation>Đối tượng {object} có dấu, nên lượt quét dọn giữ nó lại, dù không gốc nào đi tới được nó.</translation>
    </message>
    <message>
        <source>Object {object} was never marked, so it is garbage and the sweep frees it.</source>
        <translation>Đối tượng {object} không được đánh dấu, nên nó là rác và lượt quét dọn giải phóng nó.</translation>
    </message>
    <message>
        <source>Error: object {object} is still reachable, but it was never marked, so the sweep frees it. A live object is lost.</source>
        <translation>Lỗi: đối tượng {object} vẫn đi tới được nhưng không được đánh dấu, nên lượt quét dọn giải phóng nó. Một đối tượng sống bị mất.</translation>
    </message>
    <message>
        <source>queue the targets of the roots</source>
        <translation>xếp hàng đích của các gốc</translation>
    </message>
    <message>
        <source>push the targets of the roots</source>
        <translation>đẩy đích của các gốc vào ngăn xếp</translation>
    </message>
    <message>
        <source>take its first object and mark it</source>
        <translation>lấy đối tượng đầu và đánh dấu</translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation>trong khi ngăn xếp chưa rỗng:</translation>
    </message>
    <message>
        <source>pop an object and mark it</source>
        <translation>lấy đối tượng ở đỉnh và đánh dấu</translation>
    </message>
    <message>
        <source>push its unmarked targets</source>
        <translation>đẩy các đích chưa có dấu vào</translation>
    </message>
    <message>
        <source>if marked: clear its mark</source>
        <translation>nếu có dấu: xóa dấu</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>Tập ghi nhớ</translation>
    </message>
    <message>
        <source>Old objects are retained, even unreachable ones, so their young targets will survive too. Tracing starts at: {list}.</source>
        <translation>Các đối tượng già được bảo lưu, kể cả khi không tới được, nên đích trẻ của chúng cũng sẽ sống sót. Việc dò tìm bắt đầu từ: {list}.</translation>
    </message>
    <message>
        <source>Old objects are retained. No root and no old object points at a young one, so there is nothing to trace.</source>
        <translation>Các đối tượng già được bảo lưu. Không gốc hay đối tượng già nào trỏ tới đối tượng trẻ, nên không có gì để dò tìm.</translation>
    </message>
    <message numerus="yes">
        <source>Young object(s) {list} survived and become(s) old, so no old-to-young reference is left to remember.</source>
        <translation>
            <numerusform>Đối tượng trẻ {list} sống sót và được thăng cấp thành già, nên không còn tham chiếu già-tới-trẻ nào phải ghi nhớ.</numerusform>
        </translation>
    </message>
    <message>
        <source>No young object survived, so none is promoted.</source>
        <translation>Không đối tượng trẻ nào sống sót, nên không có gì được thăng cấp.</translation>
    </message>
    <message numerus="yes">
        <source>The young collection is over: it freed %n object(s) and left {b} in the heap.</source>
        <translation>
            <numerusform>Thu gom thế hệ trẻ đã xong: giải phóng %n đối tượng và để lại {b} đối tượng trong heap.</numerusform>
        </translation>
    </message>
    <message>
        <source>{place} now points at young object {other} from an old one, so the write barrier remembers it.</source>
        <translation>{place} giờ trỏ từ một đối tượng già tới đối tượng trẻ {other}, nên rào cản ghi ghi nhớ nó.</translation>
    </message>
    <message>
        <source>{place} no longer points at a young object, so the write barrier forgets it.</source>
        <translation>{place} không còn trỏ tới đối tượng trẻ, nên rào cản ghi bỏ ghi nhớ nó.</translation>
    </message>
    <message>
        <source>on a store in an old object:</source>
        <translation>khi ghi vào đối tượng già:</translation>
    </message>
    <message>
        <source>if the target is young: remember it</source>
        <translation>nếu đích còn trẻ: ghi nhớ</translation>
    </message>
    <message>
        <source>otherwise: forget it</source>
        <translation>nếu không: bỏ ghi nhớ</translation>
    </message>
    <message>
        <source>collect (young objects only, unless full):</source>
        <translation>thu gom (chỉ thế hệ trẻ, trừ khi toàn bộ):</translation>
    </message>
    <message>
        <source>start at the roots and the remembered</source>
        <translation>bắt đầu từ các gốc và tập ghi nhớ</translation>
    </message>
    <message>
        <source>unless full: make the survivors old</source>
        <translation>trừ khi toàn bộ: thăng cấp số sống sót</translation>
    </message>
    <message>
        <source>Young-only collection</source>
        <translation>Chỉ thế hệ trẻ (young-only)</translation>
    </message>
    <message>
        <source>Most objects die young, so trace and sweep only the young ones, and take every old one for live. A write barrier remembers each reference from an old object to a young one, and tracing starts from these as well as from the roots. Survivors become old.</source>
        <translation>Phần lớn đối tượng chết khi còn trẻ, nên chỉ dò tìm và quét dọn thế hệ trẻ, còn mọi đối tượng già được coi là sống. Rào cản ghi ghi nhớ từng tham chiếu từ đối tượng già tới đối tượng trẻ, và việc dò tìm bắt đầu từ chúng cùng với các gốc. Đối tượng sống sót trở thành già.</translation>
    </message>
    <message>
        <source>A collection visits only young objects and remembered references. Every store pays for the barrier&apos;s test. When a young collection does not make room, a full one follows.</source>
        <translation>Mỗi lần thu gom chỉ duyệt các đối tượng trẻ và tập ghi nhớ. Mỗi phép ghi đều tốn một phép thử của rào cản. Khi thu gom thế hệ trẻ không đủ chỗ, một lần thu gom toàn bộ sẽ theo sau.</translation>
    </message>
    <message>
        <source>Pauses are short, and long-lived data is not traced again and again.</source>
        <translation>Các lần tạm dừng ngắn, và dữ liệu sống lâu không bị duyệt đi duyệt lại.</translation>
    </message>
    <message>
        <source>Old garbage stays until a full collection, and keeps alive the young objects that it points at.</source>
        <translation>Rác già ở lại cho tới lần thu gom toàn bộ, và giữ cho các đối tượng trẻ mà nó trỏ tới sống theo.</translation>
    </message>
    <message>
        <source>sweep</source>
        <translation>quét dọn</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>scan</translation>
    </message>
    <message>
        <source>free</source>
        <translation>free</translation>
    </message>
    <message>
        <source>to-space</source>
        <translation>vùng đích</translation>
    </message>
    <message>
        <source>from-space</source>
        <translation>vùng nguồn</translation>
    </message>
    <message>
        <source>space in use</source>
        <translation>vùng đang dùng</translation>
    </message>
    <message>
        <source>space in reserve</source>
        <translation>vùng dự trữ</translation>
    </message>
    <message>
        <source>Is object {object} kept or freed at this step?</source>
        <translation>Ở bước này, đối tượng {object} được giữ lại hay giải phóng?</translation>
    </message>
    <message>
        <source>The count of object {object} changes now. What does it become?</source>
        <translation>Biến đếm của đối tượng {object} thay đổi lúc này. Nó thành bao nhiêu?</translation>
    </message>
    <message>
        <source>Object {object} is of size {a}. What address does it get?</source>
        <translation>Đối tượng {object} có kích thước {a}. Nó nhận địa chỉ nào?</translation>
    </message>
    <message>
        <source>The run ends here. How many objects are garbage: unreachable, yet not freed?</source>
        <translation>Lần chạy kết thúc ở đây. Có bao nhiêu đối tượng là rác: không tới được mà chưa được giải phóng?</translation>
    </message>
    <message>
        <source>{place} now points at object {other}.</source>
        <translation>{place} giờ trỏ tới đối tượng {other}.</translation>
    </message>
    <message>
        <source>{place} is now null.</source>
        <translation>{place} giờ là null.</translation>
    </message>
    <message>
        <source>Object {object}, of size {b}, is allocated at address {a}.</source>
        <translation>Đối tượng {object}, kích thước {b}, được cấp phát ở địa chỉ {a}.</translation>
    </message>
    <message>
        <source>There is no room for an object of size {a}, so a collection must run.</source>
        <translation>Không còn chỗ cho đối tượng kích thước {a}, nên phải thu gom.</translation>
    </message>
    <message>
        <source>There is still no room for an object of size {a}, so a whole collection must run.</source>
        <translation>Vẫn không có chỗ cho đối tượng kích thước {a}, nên phải thu gom toàn bộ.</translation>
    </message>
    <message>
        <source>{note}</source>
        <translation>{note}</translation>
    </message>
    <message>
        <source>“free” is skipped: here the collector alone decides what to free.</source>
        <translation>“free” bị bỏ qua: ở đây chỉ bộ dọn rác mới quyết định giải phóng gì.</translation>
    </message>
    <message>
        <source>This statement is skipped: this collector does not work a little at a time.</source>
        <translation>Câu lệnh này bị bỏ qua: bộ dọn rác này không làm việc từng chút một.</translation>
    </message>
    <message>
        <source>Out of memory: no free block can take an object of size {a}. The run ends here.</source>
        <translation>Hết bộ nhớ: không khối trống nào chứa được đối tượng kích thước {a}. Lần chạy dừng ở đây.</translation>
    </message>
    <message>
        <source>Use after free: the program touches a field of object {object}, which has been freed. The run ends here.</source>
        <translation>Dùng sau khi giải phóng: chương trình truy cập một trường của đối tượng {object} đã được giải phóng. Lần chạy dừng ở đây.</translation>
    </message>
    <message numerus="yes">
        <source>The heap holds %n object(s), and nothing has run yet.</source>
        <translation>
            <numerusform>Heap chứa %n đối tượng, và chưa có gì chạy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of memory: the starting heap needs {a} cells, and there is room for {b}.</source>
        <translation>Hết bộ nhớ: heap ban đầu cần {a} ô nhớ, mà chỉ có chỗ cho {b}.</translation>
    </message>
    <message>
        <source>The program is over, and no garbage is left.</source>
        <translation>Chương trình đã kết thúc, và không còn rác.</translation>
    </message>
    <message>
        <source>The default heap, twice what the scenario allocates, would pass the limit of {number} cells. Set a smaller one with “option heap N”.</source>
        <translation>Heap mặc định, gấp đôi lượng kịch bản cấp phát, sẽ vượt giới hạn {number} ô nhớ. Hãy đặt heap nhỏ hơn bằng “option heap N”.</translation>
    </message>
    <message>
        <source>“{name}” is not expected here. An object takes “size N”, “at ADDRESS” and “young” or “old”, once each, then “-&gt;” and its fields.</source>
        <translation>“{name}” không hợp lệ ở đây. Một đối tượng nhận “size N”, “at ĐỊA_CHỈ” và “young” hoặc “old”, mỗi thứ một lần, rồi đến “-&gt;” và các trường.</translation>
    </message>
    <message>
        <source>The seed is expected here, as in “random 16 seed 1”.</source>
        <translation>Ở đây cần hạt giống, như trong “random 16 seed 1”.</translation>
    </message>
    <message>
        <source>“{name}” is not expected here. A root is declared as “root x” or “root x -&gt; A”.</source>
        <translation>“{name}” không hợp lệ ở đây. Gốc được khai báo bằng “root x” hoặc “root x -&gt; A”.</translation>
    </message>
    <message>
        <source>“{name}” is a declaration. Move it above the first statement.</source>
        <translation>“{name}” là một khai báo. Hãy đưa nó lên trước câu lệnh đầu tiên.</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Did you mean “{hint}”? Otherwise add “root {name}” to the declarations.</source>
        <translation>Không có gì tên là “{name}”. Ý bạn là “{hint}”? Nếu không, hãy thêm “root {name}” vào phần khai báo.</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Did you mean “{hint}”?</source>
        <translation>Không có gì tên là “{name}”. Ý bạn là “{hint}”?</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Add “root {name}” to the declarations.</source>
        <translation>Không có gì tên là “{name}”. Hãy thêm “root {name}” vào phần khai báo.</translation>
    </message>
    <message>
        <source>Nothing is called “{name}”. Add “object {name}” to the declarations.</source>
        <translation>Không có gì tên là “{name}”. Hãy thêm “object {name}” vào phần khai báo.</translation>
    </message>
    <message>
        <source>“{name}” is an object. Store in a root, or in a field such as “{name}[0]”.</source>
        <translation>“{name}” là một đối tượng. Hãy ghi vào một gốc, hoặc một trường như “{name}[0]”.</translation>
    </message>
    <message>
        <source>“{name}” is a root. A declaration points at an object, or at “null”.</source>
        <translation>“{name}” là một gốc. Khai báo chỉ trỏ tới một đối tượng hoặc “null”.</translation>
    </message>
    <message>
        <source>“{name}” does not exist yet: a “new” makes it later.</source>
        <translation>“{name}” chưa tồn tại: một lệnh “new” phía sau mới tạo ra nó.</translation>
    </message>
    <message>
        <source>A declaration cannot follow a field. Name the object itself.</source>
        <translation>Khai báo không thể đi theo một trường. Hãy ghi tên chính đối tượng đó.</translation>
    </message>
    <message>
        <source>A line cannot start with “{name}”. Did you mean “{hint}”?</source>
        <translation>Một dòng không thể bắt đầu bằng “{name}”. Ý bạn là “{hint}”?</translation>
    </message>
    <message>
        <source>A line cannot start with “{name}”. Write a declaration such as “object A -&gt; B” or “root x -&gt; A”, or a statement such as “x = null” or “collect”.</source>
        <translation>Một dòng không thể bắt đầu bằng “{name}”. Hãy viết một khai báo như “object A -&gt; B” hay “root x -&gt; A”, hoặc một câu lệnh như “x = null” hay “collect”.</translation>
    </message>
    <message>
        <source>“{name}” is not expected here: the line should have ended. A comment starts with #.</source>
        <translation>“{name}” không hợp lệ ở đây: lẽ ra dòng đã kết thúc. Chú thích bắt đầu bằng #.</translation>
    </message>
    <message>
        <source>The scenario passes the limit of 64 MiB for a file.</source>
        <translation>Kịch bản vượt giới hạn 64 MiB cho một tệp.</translation>
    </message>
    <message>
        <source>This number passes the limit of {number}.</source>
        <translation>Số này vượt giới hạn {number}.</translation>
    </message>
    <message>
        <source>The scenario passes the limit of {number} objects.</source>
        <translation>Kịch bản vượt giới hạn {number} đối tượng.</translation>
    </message>
    <message>
        <source>The name “{name}” is already taken. Each root and each object needs its own.</source>
        <translation>Tên “{name}” đã được dùng. Mỗi gốc và mỗi đối tượng cần một tên riêng.</translation>
    </message>
    <message>
        <source>Recording this run would pass the limit of 2 GiB for a timeline. Use fewer objects, statements or collections.</source>
        <translation>Ghi lại lần chạy này sẽ vượt giới hạn 2 GiB cho một dòng thời gian. Hãy giảm số đối tượng, câu lệnh hoặc lần thu gom.</translation>
    </message>
    <message>
        <source>An address, a size or a heap cannot pass the limit of {number} cells.</source>
        <translation>Địa chỉ, kích thước hay heap không được vượt giới hạn {number} ô nhớ.</translation>
    </message>
    <message>
        <source>Checking that named objects are reachable passes the limit of {number} traced objects. Reach “{name}” through a root instead of by its name.</source>
        <translation>Việc kiểm tra các đối tượng được gọi tên có đi tới được không đã vượt giới hạn {number} đối tượng được duyệt. Hãy tới “{name}” qua một gốc thay vì qua tên.</translation>
    </message>
    <message>
        <source>No root reaches object {name} at this point, so a program could not use it. Keep it in a root first.</source>
        <translation>Tại đây không gốc nào đi tới được đối tượng {name}, nên chương trình không thể dùng nó. Hãy giữ nó trong một gốc trước đã.</translation>
    </message>
    <message>
        <source>Object {hint} has no field {name}. Fields count from 0, and it has {number}.</source>
        <translation>Đối tượng {hint} không có trường {name}. Các trường được đánh số từ 0, và nó có {number} trường.</translation>
    </message>
    <message>
        <source>Object {hint} has no field called “{name}”.</source>
        <translation>Đối tượng {hint} không có trường nào tên là “{name}”.</translation>
    </message>
    <message>
        <source>This object has no field called “{name}”. Did you mean “{hint}”?</source>
        <translation>Đối tượng này không có trường nào tên là “{name}”. Ý bạn là “{hint}”?</translation>
    </message>
    <message>
        <source>The value before this field is null at this point, so it has no field {name}.</source>
        <translation>Tại đây giá trị đứng trước trường này là null, nên không có trường {name}.</translation>
    </message>
    <message>
        <source>Breadth first (FIFO)</source>
        <translation>Theo chiều rộng (FIFO)</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>Theo chiều sâu</translation>
    </message>
    <message>
        <source>Insertion (Dijkstra)</source>
        <translation>Rào cản chèn (Dijkstra)</translation>
    </message>
    <message>
        <source>Deletion (Yuasa)</source>
        <translation>Rào cản xóa (Yuasa)</translation>
    </message>
    <message>
        <source>No barrier</source>
        <translation>Không có rào cản</translation>
    </message>
    <message>
        <source>Heap size</source>
        <translation>Kích thước heap</translation>
    </message>
    <message>
        <source>Marking order</source>
        <translation>Thứ tự đánh dấu</translation>
    </message>
    <message>
        <source>To-space address</source>
        <translation>Địa chỉ vùng đích</translation>
    </message>
    <message>
        <source>Write barrier</source>
        <translation>Rào cản ghi</translation>
    </message>
    <message>
        <source>There is no collector called “{name}”. Try: {hint}.</source>
        <translation>Không có bộ dọn rác nào tên là “{name}”. Hãy thử: {hint}.</translation>
    </message>
    <message>
        <source>There is no option called “{name}”. Try: {hint}.</source>
        <translation>Không có tùy chọn nào tên là “{name}”. Hãy thử: {hint}.</translation>
    </message>
    <message>
        <source>This option cannot be “{name}”. Try: {hint}.</source>
        <translation>Tùy chọn này không thể là “{name}”. Hãy thử: {hint}.</translation>
    </message>
    <message>
        <source>This option takes a whole number of cells, not “{name}”.</source>
        <translation>Tùy chọn này cần một số nguyên ô nhớ, không phải “{name}”.</translation>
    </message>
    <message>
        <source>Object {name} overlaps object {hint}: both take cell {number}.</source>
        <translation>Đối tượng {name} chồng lên đối tượng {hint}: cả hai cùng chiếm ô nhớ {number}.</translation>
    </message>
    <message>
        <source>The program passes the limit of {number} loop turns.</source>
        <translation>Chương trình vượt giới hạn {number} lượt lặp.</translation>
    </message>
    <message>
        <source>The program passes the limit of {number} executed statements.</source>
        <translation>Chương trình vượt giới hạn {number} câu lệnh được thực thi.</translation>
    </message>
    <message>
        <source>A “new” inside “repeat” makes many objects, so it takes no name. Remove “{name}”.</source>
        <translation>Lệnh “new” trong “repeat” tạo nhiều đối tượng nên không nhận tên. Hãy bỏ “{name}”.</translation>
    </message>
    <message>
        <source>Nothing can be stored in “null”.</source>
        <translation>Không thể ghi gì vào “null”.</translation>
    </message>
    <message>
        <source>“=” and a value are expected here.</source>
        <translation>Ở đây cần “=” và một giá trị.</translation>
    </message>
    <message>
        <source>“{name}” is not expected here. “collect” stands alone, or takes “full”, “start”, “step” or “finish”.</source>
        <translation>“{name}” không hợp lệ ở đây. “collect” đứng một mình, hoặc đi với “full”, “start”, “step” hay “finish”.</translation>
    </message>
    <message>
        <source>This loop passes the limit of {number} nested loops.</source>
        <translation>Vòng lặp này vượt giới hạn {number} vòng lặp lồng nhau.</translation>
    </message>
    <message>
        <source>This “end” has no “repeat” above it.</source>
        <translation>“end” này không có “repeat” nào phía trên.</translation>
    </message>
    <message>
        <source>This “repeat” is never closed. Add “end” after its last statement.</source>
        <translation>“repeat” này chưa được đóng. Hãy thêm “end” sau câu lệnh cuối của nó.</translation>
    </message>
    <message>
        <source>This character cannot be read. Save the file as UTF-8.</source>
        <translation>Không đọc được ký tự này. Hãy lưu tệp dưới dạng UTF-8.</translation>
    </message>
    <message>
        <source>A name is expected here. Names are made of letters, digits and _.</source>
        <translation>Ở đây cần một tên. Tên gồm chữ cái, chữ số và dấu _.</translation>
    </message>
    <message>
        <source>“{name}” is a reserved word, so it cannot be a name.</source>
        <translation>“{name}” là từ dành riêng nên không thể làm tên.</translation>
    </message>
    <message>
        <source>This name passes the limit of {number} characters.</source>
        <translation>Tên này vượt giới hạn {number} ký tự.</translation>
    </message>
    <message>
        <source>A whole number is expected here, in digits only.</source>
        <translation>Ở đây cần một số nguyên, chỉ gồm chữ số.</translation>
    </message>
    <message>
        <source>This line is incomplete: a word is missing here.</source>
        <translation>Dòng này chưa đầy đủ: ở đây thiếu một từ.</translation>
    </message>
    <message>
        <source>A closing “]” is expected here.</source>
        <translation>Ở đây cần dấu đóng “]”.</translation>
    </message>
    <message>
        <source>A name or “null” is expected here.</source>
        <translation>Ở đây cần một tên hoặc “null”.</translation>
    </message>
    <message>
        <source>“null” has no fields.</source>
        <translation>“null” không có trường nào.</translation>
    </message>
    <message>
        <source>An object takes at least one cell.</source>
        <translation>Một đối tượng chiếm ít nhất một ô nhớ.</translation>
    </message>
    <message>
        <source>This object already has a field called “{name}”.</source>
        <translation>Đối tượng này đã có một trường tên là “{name}”.</translation>
    </message>
    <message>
        <source>This object passes the limit of {number} fields.</source>
        <translation>Đối tượng này vượt giới hạn {number} trường.</translation>
    </message>
    <message>
        <source>not allocated yet</source>
        <translation>chưa cấp phát</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>chưa đánh dấu</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>trong hàng đợi</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>đã đánh dấu</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>giữ lại</translation>
    </message>
    <message>
        <source>retained</source>
        <translation>bảo lưu</translation>
    </message>
    <message>
        <source>freed</source>
        <translation>đã giải phóng</translation>
    </message>
    <message>
        <source>candidate (purple)</source>
        <translation>ứng viên (tím)</translation>
    </message>
    <message>
        <source>on trial (grey)</source>
        <translation>xóa thử (xám)</translation>
    </message>
    <message>
        <source>condemned (white)</source>
        <translation>bị loại (trắng)</translation>
    </message>
    <message>
        <source>completed</source>
        <translation>hoàn tất</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>hết bộ nhớ</translation>
    </message>
    <message>
        <source>use after free</source>
        <translation>dùng sau giải phóng</translation>
    </message>
    <message>
        <source>double free</source>
        <translation>giải phóng hai lần</translation>
    </message>
    <message>
        <source>start</source>
        <translation>bắt đầu</translation>
    </message>
    <message>
        <source>program</source>
        <translation>chương trình</translation>
    </message>
    <message>
        <source>counting</source>
        <translation>đếm</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>gốc</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>đánh dấu</translation>
    </message>
    <message>
        <source>promote</source>
        <translation>thăng cấp</translation>
    </message>
    <message>
        <source>addresses</source>
        <translation>địa chỉ</translation>
    </message>
    <message>
        <source>update</source>
        <translation>cập nhật</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>trượt</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>sao chép</translation>
    </message>
    <message>
        <source>subtract</source>
        <translation>trừ thử</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>khôi phục</translation>
    </message>
    <message>
        <source>reclaim</source>
        <translation>thu hồi</translation>
    </message>
    <message>
        <source>done</source>
        <translation>xong</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Lần thu gom</translation>
    </message>
    <message>
        <source>Completed collections</source>
        <translation>Số lần thu gom đã hoàn tất</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>Đã duyệt</translation>
    </message>
    <message>
        <source>Visits to an object to mark, copy, relink or trial-delete it</source>
        <translation>Số lần duyệt một đối tượng để đánh dấu, sao chép, nối lại hoặc xóa thử</translation>
    </message>
    <message>
        <source>Swept</source>
        <translation>Đã quét</translation>
    </message>
    <message>
        <source>Visits to an object by a sweep or a compaction pass, and zero-count entries examined</source>
        <translation>Số lần một lượt quét dọn hay nén đi qua một đối tượng, và số mục biến đếm bằng 0 được xét</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Đã dời</translation>
    </message>
    <message>
        <source>Cells copied or slid</source>
        <translation>Số ô nhớ được sao chép hoặc trượt</translation>
    </message>
    <message>
        <source>Count updates</source>
        <translation>Cập nhật biến đếm</translation>
    </message>
    <message>
        <source>Increments and decrements</source>
        <translation>Số lần tăng và giảm biến đếm</translation>
    </message>
    <message>
        <source>Barrier hits</source>
        <translation>Rào cản tác động</translation>
    </message>
    <message>
        <source>Stores on which a write barrier remembered or shaded something</source>
        <translation>Số phép ghi mà rào cản ghi đã ghi nhớ hoặc tô xám</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Công việc</translation>
    </message>
    <message>
        <source>Traced, swept, moved, count updates and barrier hits, added up</source>
        <translation>Tổng của đã duyệt, đã quét, đã dời, cập nhật biến đếm và rào cản tác động</translation>
    </message>
    <message>
        <source>Longest pause</source>
        <translation>Dừng lâu nhất</translation>
    </message>
    <message>
        <source>The most work within one statement</source>
        <translation>Lượng công việc lớn nhất trong một câu lệnh</translation>
    </message>
    <message>
        <source>Peak cells</source>
        <translation>Ô nhớ tối đa</translation>
    </message>
    <message>
        <source>The most cells held at once by objects not freed</source>
        <translation>Số ô nhớ lớn nhất mà các đối tượng chưa giải phóng chiếm cùng lúc</translation>
    </message>
    <message>
        <source>Free cells</source>
        <translation>Ô nhớ trống</translation>
    </message>
    <message>
        <source>Cells that could be allocated at the end</source>
        <translation>Số ô nhớ có thể cấp phát lúc kết thúc</translation>
    </message>
    <message>
        <source>Largest free block</source>
        <translation>Khối trống lớn nhất</translation>
    </message>
    <message>
        <source>The most that could be allocated in one piece at the end</source>
        <translation>Lượng lớn nhất có thể cấp phát liền một khối lúc kết thúc</translation>
    </message>
    <message>
        <source>Garbage cells</source>
        <translation>Ô nhớ rác</translation>
    </message>
    <message>
        <source>Cells of the garbage left at the end</source>
        <translation>Số ô nhớ của rác còn lại lúc kết thúc</translation>
    </message>
    <message>
        <source>Overhead words</source>
        <translation>Từ máy thêm</translation>
    </message>
    <message>
        <source>Words that the collector adds to each object</source>
        <translation>Số từ máy mà bộ dọn rác thêm vào mỗi đối tượng</translation>
    </message>
    <message>
        <source>Locality</source>
        <translation>Tính cục bộ</translation>
    </message>
    <message>
        <source>The mean distance in cells from a reachable object to its targets, at the end</source>
        <translation>Khoảng cách trung bình, tính bằng ô nhớ, từ một đối tượng đi tới được đến các đích của nó, lúc kết thúc</translation>
    </message>
    <message>
        <source>Names are made of letters, digits and _.</source>
        <translation>Tên gồm chữ cái, chữ số và dấu _.</translation>
    </message>
    <message>
        <source>The starting heap has nothing called “{name}”.</source>
        <translation>Heap ban đầu không có gì tên là “{name}”.</translation>
    </message>
    <message>
        <source>The collection is over (objects freed: {a}). A cycle keeps these counts above 0, so they leak: {garbage}.</source>
        <translation>Thu gom đã xong (số đối tượng được giải phóng: {a}). Một cấu trúc vòng giữ các biến đếm này trên 0 nên chúng bị rò rỉ: {garbage}.</translation>
    </message>
    <message>
        <source>The cycle is over (objects freed: {a}). What died while it ran is floating garbage, left for the next cycle: {garbage}.</source>
        <translation>Chu kỳ đã xong (số đối tượng được giải phóng: {a}). Những gì chết trong lúc nó chạy là rác trôi nổi, để lại cho chu kỳ sau: {garbage}.</translation>
    </message>
    <message>
        <source>The young collection is over (objects freed: {a}). Old objects were retained unchecked, so this garbage waits for a full collection: {garbage}.</source>
        <translation>Thu gom thế hệ trẻ đã xong (số đối tượng được giải phóng: {a}). Đối tượng già được bảo lưu mà không kiểm tra, nên số rác này phải chờ thu gom toàn bộ: {garbage}.</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>đã cấp phát</translation>
    </message>
    <message numerus="yes">
        <source>The roots are updated to the forwarding address(es) of their target(s): {forwarded}.</source>
        <translation>
            <numerusform>Các gốc được cập nhật theo địa chỉ chuyển tiếp của đích: {forwarded}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The roots hold no reference to update.</source>
        <translation>Các gốc không có tham chiếu nào cần cập nhật.</translation>
    </message>
    <message numerus="yes">
        <source>Object {object} is updated to the forwarding address(es) of its target(s): {forwarded}.</source>
        <translation>
            <numerusform>Đối tượng {object} được cập nhật theo địa chỉ chuyển tiếp của đích: {forwarded}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program is over. No root reaches these objects, but a cycle keeps their counts above 0, so they leak: {garbage}.</source>
        <translation>Chương trình đã kết thúc. Không gốc nào đi tới được các đối tượng này, nhưng một cấu trúc vòng giữ biến đếm của chúng trên 0 nên chúng bị rò rỉ: {garbage}.</translation>
    </message>
    <message>
        <source>{place} belongs to a kept object and points at object {object}, so that one is kept too and its references count again.</source>
        <translation>{place} thuộc một đối tượng được giữ lại và trỏ tới đối tượng {object}, nên đối tượng này cũng được giữ lại và các tham chiếu của nó được đếm lại.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing brought the trial count(s) of {list} back above 0: only garbage points there.</source>
        <translation>
            <numerusform>Không gì đưa biến đếm thử của {list} lên lại trên 0: chỉ có rác trỏ tới đó.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trial is over: it freed %n object(s) that counting had missed, and left {b} in the heap.</source>
        <translation>
            <numerusform>Xóa thử đã xong: giải phóng %n đối tượng mà việc đếm bỏ sót, và để lại {b} đối tượng trong heap.</numerusform>
        </translation>
    </message>
    <message>
        <source>restored</source>
        <translation>đã khôi phục</translation>
    </message>
    <message>
        <source>Stack (top first)</source>
        <translation>Ngăn xếp (đỉnh ở đầu)</translation>
    </message>
    <message>
        <source>It is the turn of object {object}, so it is marked; it leads to nothing new to visit.</source>
        <translation>Đến lượt đối tượng {object} nên nó được đánh dấu; nó không dẫn tới gì mới để duyệt.</translation>
    </message>
    <message numerus="yes">
        <source>Old objects are retained, so tracing starts from the roots and the remembered references, at young object(s) {list}.</source>
        <translation>
            <numerusform>Các đối tượng già được bảo lưu, nên việc dò tìm bắt đầu từ các gốc và tập ghi nhớ, tức từ đối tượng trẻ {list}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No old object points at a young one, so tracing starts from the roots alone, at young object(s) {list}.</source>
        <translation>
            <numerusform>Không đối tượng già nào trỏ tới đối tượng trẻ, nên việc dò tìm chỉ bắt đầu từ các gốc, tức từ đối tượng trẻ {list}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is an invisible control character here (code {number}). Delete it.</source>
        <translation>Ở đây có một ký tự điều khiển vô hình (mã {number}). Hãy xóa nó.</translation>
    </message>
    <message>
        <source>A new object takes the start of the lowest free block that is large enough. Free blocks that touch merge.</source>
        <translation>Đối tượng mới chiếm phần đầu của khối trống đủ lớn có địa chỉ thấp nhất. Các khối trống liền kề được gộp lại.</translation>
    </message>
    <message>
        <source>A new object takes the lowest freed block of exactly its size, or else goes at the free pointer, after all the blocks so far.</source>
        <translation>Đối tượng mới chiếm khối đã giải phóng có địa chỉ thấp nhất và đúng bằng kích thước của nó; nếu không có, nó được đặt tại con trỏ free, sau mọi khối hiện có.</translation>
    </message>
    <message>
        <source>A new object goes at the free pointer, just after the object at the highest address.</source>
        <translation>Đối tượng mới được đặt tại con trỏ free, ngay sau đối tượng có địa chỉ cao nhất.</translation>
    </message>
    <message>
        <source>{place} now points at object {object}, so its count rises to {a}. It is in use, so it is no longer a candidate.</source>
        <translation>{place} giờ trỏ tới đối tượng {object}, nên biến đếm của nó tăng lên {a}. Nó đang được dùng, nên không còn là ứng viên.</translation>
    </message>
    <message>
        <source>if it is a candidate: drop it as one</source>
        <translation>nếu nó là ứng viên: loại khỏi ứng viên</translation>
    </message>
    <message>
        <source>Object {object} is deleted on trial, so trial counts fall, by 1 for each reference that it holds: {tallied}.</source>
        <translation>Đối tượng {object} bị xóa thử, nên biến đếm thử giảm 1 cho mỗi tham chiếu mà nó giữ: {tallied}.</translation>
    </message>
    <message>
        <source>The program is over. Nothing leaks, but this garbage awaits a collection: {garbage}.</source>
        <translation>Chương trình đã kết thúc. Không có rò rỉ, nhưng số rác này đang chờ thu gom: {garbage}.</translation>
    </message>
    <message>
        <source>The program is over. This garbage awaits a collection: {awaiting}. This garbage leaks, because a cycle keeps its counts above 0: {leaked}.</source>
        <translation>Chương trình đã kết thúc. Rác đang chờ thu gom: {awaiting}. Rác bị rò rỉ, vì một cấu trúc vòng giữ biến đếm trên 0: {leaked}.</translation>
    </message>
    <message>
        <source>The program is over. It never freed these objects, and no root reaches them, so they leak: {garbage}.</source>
        <translation>Chương trình đã kết thúc. Nó chưa hề giải phóng các đối tượng này, và không gốc nào đi tới được chúng, nên chúng bị rò rỉ: {garbage}.</translation>
    </message>
    <message>
        <source>The collector passes the limit of {number} different messages.</source>
        <translation>Bộ dọn rác vượt giới hạn {number} thông điệp khác nhau.</translation>
    </message>
    <message>
        <source>Each statement takes a line of its own. Start a new line here.</source>
        <translation>Mỗi câu lệnh phải nằm trên một dòng riêng. Hãy xuống dòng ở đây.</translation>
    </message>
    <message>
        <source>“{name}” does not belong here. Write this line as “{hint}”.</source>
        <translation>“{name}” không dùng được ở đây. Hãy viết dòng này thành “{hint}”.</translation>
    </message>
    <message>
        <source>“{name}” is not an arrow of this language. Write “-&gt;”.</source>
        <translation>“{name}” không phải mũi tên của ngôn ngữ này. Hãy viết “-&gt;”.</translation>
    </message>
    <message>
        <source>The program uses this, so it cannot go alone. Lines: {hint}.</source>
        <translation>Chương trình đang dùng phần này, nên không thể xóa riêng nó. Các dòng: {hint}.</translation>
    </message>
    <message>
        <source>The run starts in the first space. Each collection copies the survivors to the start of the other, with no gaps and in the order visited.</source>
        <translation>Chương trình bắt đầu ở vùng thứ nhất. Mỗi lần thu gom sao chép các đối tượng sống sót về đầu vùng kia, không chừa khoảng trống và theo thứ tự duyệt.</translation>
    </message>
    <message>
        <source>A count is the number of roots and fields that point at the object. A store adds 1 to its new target&apos;s count, and then takes 1 from its old target&apos;s.</source>
        <translation>Biến đếm là số gốc và trường trỏ tới đối tượng. Mỗi phép ghi cộng 1 vào biến đếm của đích mới, rồi trừ 1 ở biến đếm của đích cũ.</translation>
    </message>
    <message>
        <source>At 0 an object is freed at once. Then each of its targets loses 1, in field order, and whatever that frees is dealt with whole before the next field.</source>
        <translation>Khi về 0, đối tượng được giải phóng ngay. Sau đó từng đích của nó bị trừ 1, theo thứ tự trường, và những gì vì thế được giải phóng sẽ được xử lý xong trước trường kế tiếp.</translation>
    </message>
    <message>
        <source>Objects that start with a count of 0 are freed in that way before the program runs, in order of address.</source>
        <translation>Các đối tượng có biến đếm ban đầu bằng 0 được giải phóng theo cách đó trước khi chương trình chạy, theo thứ tự địa chỉ.</translation>
    </message>
    <message>
        <source>A count is the number of fields that point at the object. Roots are not counted, and a store frees nothing.</source>
        <translation>Biến đếm là số trường trỏ tới đối tượng. Gốc không được đếm, và phép ghi không giải phóng gì.</translation>
    </message>
    <message>
        <source>A collection takes the objects whose count is 0 when it starts, in order of address, and frees those that no root points at.</source>
        <translation>Mỗi lần thu gom lấy các đối tượng có biến đếm bằng 0 lúc nó bắt đầu, theo thứ tự địa chỉ, và giải phóng những đối tượng không được gốc nào trỏ tới.</translation>
    </message>
    <message>
        <source>Each target of a freed object loses 1, in field order. One that reaches 0 with no root pointing at it is freed at once, and dealt with whole before the next field.</source>
        <translation>Từng đích của đối tượng được giải phóng bị trừ 1, theo thứ tự trường. Đích nào về 0 mà không có gốc trỏ tới thì được giải phóng ngay, và được xử lý xong trước trường kế tiếp.</translation>
    </message>
    <message>
        <source>“collect start” starts a cycle, unless one is running, and turns the roots&apos; targets grey. “collect step N” starts one if need be, and visits the N oldest grey objects (one without N): each turns black, and its white targets grey.</source>
        <translation>“collect start” bắt đầu một chu kỳ nếu chưa có, và tô xám các đích của gốc. “collect step N” bắt đầu chu kỳ nếu cần, rồi duyệt N đối tượng xám lâu nhất (một nếu không ghi N): mỗi đối tượng thành đen, và các đích trắng của nó thành xám.</translation>
    </message>
    <message>
        <source>Any other “collect” finishes the running cycle without looking at the roots again, or else runs a whole one. Only then is anything freed. An object made during a cycle is black, and survives it unvisited.</source>
        <translation>Mọi lệnh “collect” khác hoàn tất chu kỳ đang chạy mà không xem lại các gốc, hoặc nếu không có thì chạy trọn một chu kỳ. Chỉ khi đó mới giải phóng. Đối tượng tạo ra trong chu kỳ có màu đen, và sống sót mà không được duyệt.</translation>
    </message>
    <message>
        <source>During a cycle, a store turns its new target grey if it is white: in a root, in a field, and in the fields of a new object.</source>
        <translation>Trong một chu kỳ, mỗi phép ghi tô xám đích mới nếu nó còn trắng: ở gốc, ở trường, và ở các trường của đối tượng mới.</translation>
    </message>
    <message>
        <source>During a cycle, a store in a field turns the old target grey if it is white.</source>
        <translation>Trong một chu kỳ, phép ghi vào một trường tô xám đích cũ nếu nó còn trắng.</translation>
    </message>
    <message>
        <source>During a cycle, a store changes no colour. Tracing passes over freed objects, and touching a field of one ends the run.</source>
        <translation>Trong một chu kỳ, phép ghi không đổi màu nào. Dò tìm bỏ qua các đối tượng đã giải phóng, và chạm vào trường của chúng sẽ kết thúc chương trình.</translation>
    </message>
    <message>
        <source>If finishing the running cycle leaves no room for a new object, a whole cycle follows.</source>
        <translation>Nếu hoàn tất chu kỳ đang chạy mà vẫn không đủ chỗ cho đối tượng mới, một chu kỳ trọn vẹn sẽ chạy tiếp.</translation>
    </message>
    <message>
        <source>“free” frees one object, and does nothing with null. Freeing an object twice, or touching a field of a freed one, ends the run. Copying a reference to it does not.</source>
        <translation>“free” giải phóng một đối tượng, và không làm gì với null. Giải phóng một đối tượng hai lần, hay chạm vào trường của đối tượng đã giải phóng, sẽ kết thúc chương trình. Sao chép tham chiếu tới nó thì không.</translation>
    </message>
    <message>
        <source>Nothing is freed but by “free”.</source>
        <translation>Không gì được giải phóng, trừ khi bằng “free”.</translation>
    </message>
    <message>
        <source>The survivors then slide down to address 0, with no gaps and in their old order.</source>
        <translation>Sau đó các đối tượng sống sót dồn về địa chỉ 0, không chừa khoảng trống và giữ nguyên thứ tự.</translation>
    </message>
    <message>
        <source>A collection frees all the garbage that counting has left, in order of address. Its references then no longer count.</source>
        <translation>Mỗi lần thu gom giải phóng toàn bộ rác mà việc đếm còn để lại, theo thứ tự địa chỉ. Khi đó các tham chiếu của chúng không còn được đếm.</translation>
    </message>
    <message>
        <source>Tracing is breadth first: the roots in order, then each object&apos;s fields in order.</source>
        <translation>Dò tìm theo chiều rộng: các gốc theo thứ tự, rồi các trường của từng đối tượng theo thứ tự.</translation>
    </message>
    <message>
        <source>Tracing is depth first: the roots in order, an object before its targets, and its fields in order.</source>
        <translation>Dò tìm theo chiều sâu: các gốc theo thứ tự, một đối tượng trước các đích của nó, và các trường của nó theo thứ tự.</translation>
    </message>
    <message>
        <source>A collection frees the objects that it has not visited, in order of address.</source>
        <translation>Mỗi lần thu gom giải phóng các đối tượng mà nó chưa duyệt, theo thứ tự địa chỉ.</translation>
    </message>
    <message>
        <source>A young collection skips old objects. After the roots, it takes the fields of old objects that point at young ones, by the address of their object.</source>
        <translation>Thu gom thế hệ trẻ bỏ qua các đối tượng già. Sau các gốc, nó lấy các trường của đối tượng già trỏ tới đối tượng trẻ, theo địa chỉ của đối tượng chứa chúng.</translation>
    </message>
    <message>
        <source>“collect” is a young collection. It frees the young objects that it has not visited, in order of address, and makes the rest old.</source>
        <translation>“collect” là thu gom thế hệ trẻ. Nó giải phóng các đối tượng trẻ chưa được duyệt, theo thứ tự địa chỉ, và cho số còn lại thành già.</translation>
    </message>
    <message>
        <source>A new object is young.</source>
        <translation>Đối tượng mới là đối tượng trẻ.</translation>
    </message>
    <message>
        <source>“collect full” takes in the old objects too, and changes no generation.</source>
        <translation>“collect full” xét cả các đối tượng già, và không đổi thế hệ của đối tượng nào.</translation>
    </message>
    <message>
        <source>If a young collection leaves no room for a new object, a full one follows. It takes in the old objects too, and changes no generation.</source>
        <translation>Nếu thu gom thế hệ trẻ không tạo đủ chỗ cho đối tượng mới, thu gom toàn bộ sẽ chạy tiếp. Nó xét cả các đối tượng già, và không đổi thế hệ của đối tượng nào.</translation>
    </message>
    <message>
        <source>“collect” does nothing.</source>
        <translation>“collect” không làm gì.</translation>
    </message>
    <message>
        <source>“collect start” and “collect step” do nothing. Any other “collect” runs one collection.</source>
        <translation>“collect start” và “collect step” không làm gì. Mọi lệnh “collect” khác chạy một lần thu gom.</translation>
    </message>
    <message>
        <source>“free” does nothing.</source>
        <translation>“free” không làm gì.</translation>
    </message>
    <message>
        <source>Fields count from 0.</source>
        <translation>Các trường được đếm từ 0.</translation>
    </message>
    <message>
        <source>A “new” works out its place and its fields, allocates, and then stores. With no size it takes one cell, plus one for each field. Objects with no name are called @1, @2 and so on.</source>
        <translation>Lệnh “new” tính nơi ghi và các trường, cấp phát, rồi mới ghi. Nếu không ghi kích thước, nó chiếm một ô, cộng một ô cho mỗi trường. Các đối tượng không tên được gọi là @1, @2, v.v.</translation>
    </message>
    <message>
        <source>When a new object does not fit, a collection runs and it is tried again. If it can find no room, the run ends.</source>
        <translation>Khi đối tượng mới không vừa, một lần thu gom sẽ chạy rồi thử lại. Nếu vẫn không tìm được chỗ, chương trình kết thúc.</translation>
    </message>
    <message>
        <source>When a new object does not fit, the run ends.</source>
        <translation>Khi đối tượng mới không vừa, chương trình kết thúc.</translation>
    </message>
    <message>
        <source>Nothing is reachable through a freed object.</source>
        <translation>Không gì đi tới được qua một đối tượng đã giải phóng.</translation>
    </message>
    <message>
        <source>past a limit</source>
        <translation>vượt giới hạn</translation>
    </message>
    <message>
        <source>Recording this run under “{name}” would pass the limit of 2 GiB for a timeline. Use another collector, or fewer objects, statements or collections.</source>
        <translation>Ghi lại lần chạy này với “{name}” sẽ vượt giới hạn 2 GiB của một dòng thời gian. Hãy dùng bộ dọn rác khác, hoặc bớt đối tượng, câu lệnh hay số lần thu gom.</translation>
    </message>
    <message>
        <source>A line cannot start with “{name}”. A comment starts with # or //.</source>
        <translation>Một dòng không thể bắt đầu bằng “{name}”. Chú thích mở đầu bằng # hoặc //.</translation>
    </message>
    <message>
        <source>Fault: the collector frees object {object}, but the program can still reach it through {place}.</source>
        <translation>Lỗi: bộ thu gom giải phóng đối tượng {object}, nhưng chương trình vẫn tới được nó qua {place}.</translation>
    </message>
    <message>
        <source>Fault: the collector frees object {object}, which the program has just allocated and is about to store.</source>
        <translation>Lỗi: bộ thu gom giải phóng đối tượng {object} mà chương trình vừa cấp phát và sắp lưu lại.</translation>
    </message>
    <message>
        <source>Fault: {place} holds address {a}, but object {object}, which it should point at, is not there.</source>
        <translation>Lỗi: {place} chứa địa chỉ {a}, nhưng đối tượng {object} mà nó phải trỏ tới không nằm ở đó.</translation>
    </message>
    <message>
        <source>Fault: {place} is null, but it should point at object {object}.</source>
        <translation>Lỗi: {place} là null, nhưng lẽ ra phải trỏ tới đối tượng {object}.</translation>
    </message>
    <message>
        <source>Fault: {place} holds address {a}, but it should be null.</source>
        <translation>Lỗi: {place} chứa địa chỉ {a}, nhưng lẽ ra phải là null.</translation>
    </message>
    <message>
        <source>Fault: the collector puts an object of size {a} at address {b}, over the cells of object {object}.</source>
        <translation>Lỗi: bộ thu gom đặt một đối tượng kích thước {a} tại địa chỉ {b}, đè lên các ô của đối tượng {object}.</translation>
    </message>
    <message>
        <source>Fault: the collector puts an object of size {a} at address {b}, where no space holds all of it.</source>
        <translation>Lỗi: bộ thu gom đặt một đối tượng kích thước {a} tại địa chỉ {b}, nơi không vùng nào chứa trọn được nó.</translation>
    </message>
    <message>
        <source>Fault: the collection is over, but object {object} still has its mark, which would mislead the next one.</source>
        <translation>Lỗi: lần thu gom đã xong, nhưng đối tượng {object} vẫn còn dấu, điều sẽ làm lần sau bị nhầm.</translation>
    </message>
    <message>
        <source>Fault: object {object} was garbage when this whole collection began, and it has not been freed.</source>
        <translation>Lỗi: đối tượng {object} đã là rác khi lần thu gom toàn bộ này bắt đầu, mà vẫn chưa được giải phóng.</translation>
    </message>
    <message>
        <source>Fault: nothing points at object {object}, and it has not been freed.</source>
        <translation>Lỗi: không có gì trỏ tới đối tượng {object}, mà nó vẫn chưa được giải phóng.</translation>
    </message>
    <message>
        <source>Fault: the count of object {object} is {a}, but it should be {b}.</source>
        <translation>Lỗi: số đếm của đối tượng {object} là {a}, nhưng lẽ ra phải là {b}.</translation>
    </message>
    <message>
        <source>Fault: {place} points from an old object at the young object {object}, but it is not remembered.</source>
        <translation>Lỗi: {place} trỏ từ một đối tượng già tới đối tượng trẻ {object}, nhưng không được ghi nhớ.</translation>
    </message>
    <message>
        <source>Fault: {place} is remembered, but it does not point from an old object at a young one.</source>
        <translation>Lỗi: {place} được ghi nhớ, nhưng nó không trỏ từ đối tượng già tới đối tượng trẻ.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>màu</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Màu</translation>
    </message>
    <message>
        <source>trial count</source>
        <translation>biến đếm thử</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Thử</translation>
    </message>
    <message>
        <source>remembered</source>
        <translation>được ghi nhớ</translation>
    </message>
    <message>
        <source>Does the program run to its end? If not, say why, and answer the rest for the moment when it stops.</source>
        <translation>Chương trình có chạy đến hết không? Nếu không, hãy nêu lý do và trả lời các câu sau tại thời điểm nó dừng.</translation>
    </message>
    <message>
        <source>Which freed objects, if any, does a root still reach at the end?</source>
        <translation>Lúc kết thúc, từ gốc vẫn còn đi tới được những đối tượng đã giải phóng nào (nếu có)?</translation>
    </message>
    <message>
        <source>Give each object&apos;s address at the end, or a dash if it is not in the heap.</source>
        <translation>Ghi địa chỉ của từng đối tượng lúc kết thúc, hoặc dấu gạch nếu nó không có trong heap.</translation>
    </message>
    <message>
        <source>count</source>
        <translation>biến đếm</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Đếm</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Biến đếm</translation>
    </message>
    <message>
        <source>Give each object&apos;s count at the end, or a dash if it is not in the heap.</source>
        <translation>Ghi biến đếm của từng đối tượng lúc kết thúc, hoặc dấu gạch nếu nó không có trong heap.</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>thế hệ</translation>
    </message>
    <message>
        <source>In which order are the objects visited? If there are several collections, give the last.</source>
        <translation>Các đối tượng được duyệt theo thứ tự nào? Nếu có nhiều lần thu gom, hãy ghi lần cuối.</translation>
    </message>
    <message>
        <source>Which objects are freed?</source>
        <translation>Những đối tượng nào được giải phóng?</translation>
    </message>
    <message>
        <source>Which objects are freed, and in which order?</source>
        <translation>Những đối tượng nào được giải phóng, và theo thứ tự nào?</translation>
    </message>
    <message>
        <source>Which objects, if any, are garbage at the end and not freed?</source>
        <translation>Lúc kết thúc, những đối tượng nào (nếu có) là rác mà chưa được giải phóng?</translation>
    </message>
    <message>
        <source>collector fault</source>
        <translation>lỗi của bộ dọn rác</translation>
    </message>
    <message>
        <source>The collector uses “{name}”, which its descriptor does not declare.</source>
        <translation>Bộ dọn rác dùng “{name}”, nhưng bản mô tả của nó không khai báo điều này.</translation>
    </message>
    <message>
        <source>Fault: the collector follows {place} to address {a}, where no object starts.</source>
        <translation>Lỗi: bộ dọn rác lần theo {place} tới địa chỉ {a}, nơi không có đối tượng nào bắt đầu.</translation>
    </message>
    <message>
        <source>Fault: the collector looks for an object at address {a}, where none starts.</source>
        <translation>Lỗi: bộ dọn rác tìm đối tượng ở địa chỉ {a}, nơi không có đối tượng nào bắt đầu.</translation>
    </message>
    <message>
        <source>Fault: object {object} is copied again, although its old copy forwards to address {a}.</source>
        <translation>Lỗi: đối tượng {object} bị sao chép lần nữa, dù bản cũ của nó đã chuyển tiếp tới địa chỉ {a}.</translation>
    </message>
    <message>
        <source>This statement is skipped: this collector runs no collection.</source>
        <translation>Câu lệnh này bị bỏ qua: bộ dọn rác này không chạy thu gom.</translation>
    </message>
    <message>
        <source>The collector has dealt with this statement.</source>
        <translation>Bộ dọn rác đã xử lý câu lệnh này.</translation>
    </message>
    <message>
        <source>Fault: the write barrier returns without making the store in {place}.</source>
        <translation>Lỗi: rào cản ghi kết thúc mà không ghi vào {place}.</translation>
    </message>
    <message>
        <source>Fault: the collector frees object {object}, which it has already freed.</source>
        <translation>Lỗi: bộ dọn rác giải phóng đối tượng {object}, vốn đã được giải phóng.</translation>
    </message>
    <message>
        <source>Fault: the collector ends a collection that it has not begun with mt_begin_collection.</source>
        <translation>Lỗi: bộ thu gom kết thúc một lần thu gom mà nó chưa bắt đầu bằng mt_begin_collection.</translation>
    </message>
    <message>
        <source>Fault: the collector has not ended its collection with mt_end_collection.</source>
        <translation>Lỗi: bộ thu gom chưa kết thúc lần thu gom bằng mt_end_collection.</translation>
    </message>
    <message>
        <source>The collector makes the fault “{name}” before the first step.</source>
        <translation>Bộ thu gom mắc lỗi “{name}” trước bước đầu tiên.</translation>
    </message>
    <message>
        <source>Fault: the collector gives {a} as an object, but no object has that number. It may be an address, or null.</source>
        <translation>Lỗi: bộ thu gom đưa {a} làm đối tượng, nhưng không đối tượng nào mang số đó. Có thể đó là một địa chỉ, hoặc null.</translation>
    </message>
    <message>
        <source>Fault: the collector gives {a} as a root or a field, but none has that number.</source>
        <translation>Lỗi: bộ thu gom đưa {a} làm gốc hoặc trường, nhưng không có cái nào mang số đó.</translation>
    </message>
    <message>
        <source>Fault: the collector gives {a} as a space, a state or a cost, but none has that number.</source>
        <translation>Lỗi: bộ thu gom đưa {a} làm vùng, trạng thái hoặc chi phí, nhưng không có cái nào mang số đó.</translation>
    </message>
    <message>
        <source>Fault: the collector marks, keeps or moves object {object}, which it has freed.</source>
        <translation>Lỗi: bộ thu gom đánh dấu, giữ lại hoặc di chuyển đối tượng {object} mà nó đã giải phóng.</translation>
    </message>
    <message>
        <source>Fault: the collector gives object {object} a state that needs mt_keep, mt_free_object or mt_retain.</source>
        <translation>Lỗi: bộ thu gom gán cho đối tượng {object} một trạng thái cần đến mt_keep, mt_free_object hoặc mt_retain.</translation>
    </message>
    <message>
        <source>Fault: the collector adds to a list something that is already linked.</source>
        <translation>Lỗi: bộ thu gom thêm vào danh sách một phần tử đã được liên kết.</translation>
    </message>
    <message>
        <source>Fault: the collector takes out of a list something that is not in it.</source>
        <translation>Lỗi: bộ thu gom lấy ra khỏi danh sách một phần tử không có trong đó.</translation>
    </message>
    <message>
        <source>Fault: the collector uses a queue as a linked list.</source>
        <translation>Lỗi: bộ thu gom dùng hàng đợi như một danh sách liên kết.</translation>
    </message>
</context>
<context>
    <name>document</name>
    <message>
        <source>This computer has run out of memory. Try a smaller scenario or export.</source>
        <translation>Máy tính đã hết bộ nhớ. Hãy thử một kịch bản hoặc bản xuất nhỏ hơn.</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {cause}</source>
        <translation>Dòng {line}, cột {column}: {cause}</translation>
    </message>
    <message>
        <source>{file}, line {line}, column {column}: {cause}</source>
        <translation>{file}, dòng {line}, cột {column}: {cause}</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Đã hủy.</translation>
    </message>
    <message>
        <source>Cannot read {file}: there is no such file.</source>
        <translation>Không đọc được {file}: không có tệp này.</translation>
    </message>
    <message>
        <source>Cannot read {file}: it is a folder.</source>
        <translation>Không đọc được {file}: đây là một thư mục.</translation>
    </message>
    <message>
        <source>Cannot read {file}: permission is denied.</source>
        <translation>Không đọc được {file}: không có quyền.</translation>
    </message>
    <message>
        <source>Cannot read {file}. The system says: {cause}</source>
        <translation>Không đọc được {file}. Hệ thống báo: {cause}</translation>
    </message>
    <message>
        <source>{file} passes the limit of 64 MiB for a file.</source>
        <translation>{file} vượt giới hạn 64 MiB cho một tệp.</translation>
    </message>
    <message>
        <source>Cannot write {file}: its folder does not exist.</source>
        <translation>Không ghi được {file}: thư mục chứa nó không tồn tại.</translation>
    </message>
    <message>
        <source>Cannot write {file}: it is a folder.</source>
        <translation>Không ghi được {file}: đây là một thư mục.</translation>
    </message>
    <message>
        <source>Cannot write {file}: the disk is full.</source>
        <translation>Không ghi được {file}: đĩa đã đầy.</translation>
    </message>
    <message>
        <source>Cannot write {file}: permission is denied, or the disk is full.</source>
        <translation>Không ghi được {file}: không có quyền, hoặc đĩa đã đầy.</translation>
    </message>
    <message>
        <source>Cannot write {file}. The system says: {cause}</source>
        <translation>Không ghi được {file}. Hệ thống báo: {cause}</translation>
    </message>
    <message>
        <source>Enter a whole number from {low} to {high}, or nothing.</source>
        <translation>Hãy nhập một số nguyên từ {low} đến {high}, hoặc để trống.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from {low} to {high}.</source>
        <translation>Hạt giống phải là một số nguyên từ {low} đến {high}.</translation>
    </message>
    <message>
        <source>The number of objects must be a whole number from {low} to {high}.</source>
        <translation>Số đối tượng phải là một số nguyên từ {low} đến {high}.</translation>
    </message>
    <message>
        <source>This heap has no such root. Choose an object from {low} to {high}, or none.</source>
        <translation>Heap này không có gốc đó. Hãy chọn một đối tượng từ {low} đến {high}, hoặc không chọn.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Đúng.</translation>
    </message>
    <message>
        <source>No, it is kept.</source>
        <translation>Chưa đúng, nó được giữ lại.</translation>
    </message>
    <message>
        <source>No, it is freed.</source>
        <translation>Chưa đúng, nó được giải phóng.</translation>
    </message>
    <message>
        <source>No, the answer is {answer}.</source>
        <translation>Chưa đúng, đáp án là {answer}.</translation>
    </message>
    <message>
        <source>Object {object} is freed, but a reference to it is still in use: it dangles.</source>
        <translation>Đối tượng {object} đã được giải phóng, nhưng một tham chiếu tới nó vẫn đang được dùng: đó là con trỏ lơ lửng.</translation>
    </message>
    <message>
        <source>Object {object} is freed.</source>
        <translation>Đối tượng {object} đã được giải phóng.</translation>
    </message>
    <message>
        <source>Object {object} is garbage: no root reaches it.</source>
        <translation>Đối tượng {object} là rác: không gốc nào đi tới được nó.</translation>
    </message>
    <message>
        <source>Object {object} is new, and is about to be stored.</source>
        <translation>Đối tượng {object} vừa được tạo và sắp được ghi vào một gốc hoặc trường.</translation>
    </message>
    <message>
        <source>Object {object} is alive: {path}</source>
        <translation>Đối tượng {object} còn sống: {path}</translation>
    </message>
    <message>
        <source>Step {step} of {last}</source>
        <translation>Bước {step} trên {last}</translation>
    </message>
    <message>
        <source>There is no lesson called “{name}”. “miettes-cli list” shows them all.</source>
        <translation>Không có bài học nào tên là “{name}”. “miettes-cli list” liệt kê tất cả.</translation>
    </message>
    <message>
        <source>Random heap of {count} objects, seed {seed}</source>
        <translation>Heap ngẫu nhiên {count} đối tượng, hạt giống {seed}</translation>
    </message>
    <message>
        <source>Two cycles</source>
        <translation>Hai cấu trúc vòng</translation>
    </message>
    <message>
        <source>Exercise {seed}</source>
        <translation>Bài tập {seed}</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Chưa đặt tên</translation>
    </message>
    <message>
        <source>“{value}” is not a step from 0 to {last}, nor a range such as 0-{last}.</source>
        <translation>“{value}” không phải một bước từ 0 đến {last}, cũng không phải một khoảng như 0-{last}.</translation>
    </message>
    <message numerus="yes">
        <source>{list} and %n more</source>
        <translation>
            <numerusform>{list} và %n mục khác</numerusform>
        </translation>
    </message>
    <message>
        <source>English</source>
        <translation>Tiếng Việt</translation>
    </message>
    <message>
        <source>{object} by {number}</source>
        <translation>{object} giảm {number}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>The name “{file}” must end in .svg, .png, .pdf, .html or .csv.</source>
        <translation>Tên “{file}” phải kết thúc bằng .svg, .png, .pdf, .html hoặc .csv.</translation>
    </message>
    <message>
        <source>Plots are exported as SVG, PNG or PDF.</source>
        <translation>Biểu đồ được xuất dưới dạng SVG, PNG hoặc PDF.</translation>
    </message>
    <message>
        <source>A handout or a worksheet is exported as PDF.</source>
        <translation>Tài liệu phát tay và phiếu bài tập được xuất dưới dạng PDF.</translation>
    </message>
    <message>
        <source>An export of {count} steps passes the limit of {number}. Choose a range of steps, such as 0-99 (on the command line: --step 0-99).</source>
        <translation>Xuất {count} bước là vượt giới hạn {number}. Hãy chọn một khoảng bước, ví dụ 0-99 (trên dòng lệnh: --step 0-99).</translation>
    </message>
    <message>
        <source>Choose at least one panel.</source>
        <translation>Hãy chọn ít nhất một khung.</translation>
    </message>
    <message>
        <source>A worksheet holds at most {objects} objects and {statements} statements. Choose a smaller scenario, or variants.</source>
        <translation>Phiếu bài tập chứa tối đa {objects} đối tượng và {statements} câu lệnh. Hãy chọn kịch bản nhỏ hơn, hoặc dùng các mã đề.</translation>
    </message>
    <message>
        <source>An image of {width} by {height} pixels passes the limit of {side} a side or 100 million in all. Choose a smaller scale or fewer panels, or use SVG or PDF.</source>
        <translation>Ảnh {width} × {height} điểm ảnh vượt giới hạn {side} mỗi cạnh hoặc 100 triệu điểm ảnh. Hãy chọn tỉ lệ nhỏ hơn hoặc ít khung hơn, hoặc dùng SVG hay PDF.</translation>
    </message>
    <message>
        <source>The web page would pass the limit of {number} MiB. Choose fewer steps or fewer panels.</source>
        <translation>Trang web sẽ vượt giới hạn {number} MiB. Hãy chọn ít bước hơn hoặc ít khung hơn.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Đầu</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Phát</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Cuối</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Số bước mỗi giây</translation>
    </message>
    <message>
        <source>This build has no SVG writer. Export as PNG or PDF.</source>
        <translation>Bản dựng này không ghi được SVG. Hãy xuất dưới dạng PNG hoặc PDF.</translation>
    </message>
    <message>
        <source>Variant {number}</source>
        <translation>Mã đề {number}</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Bài tập</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Họ và tên:</translation>
    </message>
    <message>
        <source>Answer key (seed {seed})</source>
        <translation>Đáp án (hạt giống {seed})</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>Collector: {collector}. Each space has {cells} cells, and the second starts at address {base}.</source>
        <translation>Bộ dọn rác: {collector}. Mỗi vùng có {cells} ô nhớ, và vùng thứ hai bắt đầu ở địa chỉ {base}.</translation>
    </message>
    <message>
        <source>Collector: {collector}. The heap has {cells} cells.</source>
        <translation>Bộ dọn rác: {collector}. Heap có {cells} ô nhớ.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Chương trình</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Yes, it does.</source>
        <translation>Có.</translation>
    </message>
    <message>
        <source>There is no root.</source>
        <translation>Không có gốc nào.</translation>
    </message>
    <message>
        <source>Roots, in their order: {roots}</source>
        <translation>Các gốc, theo thứ tự: {roots}</translation>
    </message>
    <message>
        <source>{file} is the scenario&apos;s own file, which the export would destroy. Choose another name.</source>
        <translation>{file} chính là tệp kịch bản, và việc xuất sẽ làm mất nó. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>A table of {count} rows passes the {number} that a spreadsheet holds. Choose fewer steps.</source>
        <translation>Bảng có {count} hàng, vượt quá {number} hàng mà bảng tính chứa được. Hãy chọn ít bước hơn.</translation>
    </message>
    <message>
        <source>A table of {count} rows passes the {number} that a spreadsheet holds. Choose fewer steps, or leave out objects freed earlier (on the command line: --live).</source>
        <translation>Bảng có {count} hàng, vượt quá {number} hàng mà bảng tính chứa được. Hãy chọn ít bước hơn, hoặc bỏ đối tượng đã giải phóng từ trước (trên dòng lệnh: --live).</translation>
    </message>
    <message>
        <source>The export would pass the limit of 1 GiB. Choose a range of steps, such as 0-99 (on the command line: --step 0-99).</source>
        <translation>Dữ liệu xuất sẽ vượt giới hạn 1 GiB. Hãy chọn một khoảng bước, ví dụ 0-99 (trên dòng lệnh: --step 0-99).</translation>
    </message>
    <message>
        <source>The starting heap does not fit under this collector, so there is nothing to ask. Choose a larger heap.</source>
        <translation>Heap ban đầu không vừa với bộ dọn rác này, nên không có gì để hỏi. Hãy chọn heap lớn hơn.</translation>
    </message>
    <message>
        <source>{cells} cells from address {base}</source>
        <translation>{cells} ô từ địa chỉ {base}</translation>
    </message>
    <message>
        <source>Collector: {collector}. Its spaces have {spaces}.</source>
        <translation>Bộ thu gom: {collector}. Các vùng của nó có {spaces}.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Cheney&apos;s scan</source>
        <translation>Phép duyệt của Cheney</translation>
    </message>
    <message>
        <source>The copies between “scan” and “free” are the worklist. They land in the order reached, whatever their old order.</source>
        <translation>Các bản sao nằm giữa “scan” và “free” chính là danh sách chờ duyệt. Chúng xếp theo thứ tự được đi tới, bất kể thứ tự cũ.</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>Nén</translation>
    </message>
    <message>
        <source>This is the heap of the lesson on fragmentation. Its nine free cells are now one block, so the object fits.</source>
        <translation>Đây là heap của bài học về phân mảnh. Chín ô nhớ trống giờ là một khối, nên đối tượng vừa chỗ.</translation>
    </message>
    <message>
        <source>Counting and its cascade</source>
        <translation>Đếm tham chiếu và dây chuyền</translation>
    </message>
    <message>
        <source>Each badge counts the arrows that arrive at its object. Watch what one store sets off.</source>
        <translation>Mỗi huy hiệu đếm số mũi tên đi vào đối tượng của nó. Hãy xem một phép ghi gây ra những gì.</translation>
    </message>
    <message>
        <source>Three objects went at once, with no collection. D lost one reference and kept the other.</source>
        <translation>Ba đối tượng ra đi cùng lúc mà không cần thu gom. D mất một tham chiếu và còn một.</translation>
    </message>
    <message>
        <source>Deferred counting</source>
        <translation>Đếm tham chiếu trì hoãn</translation>
    </message>
    <message>
        <source>The root p walks along the list. Roots are not counted, so these stores cost nothing.</source>
        <translation>Gốc p đi dọc danh sách. Gốc không được đếm nên các phép ghi này không tốn gì.</translation>
    </message>
    <message>
        <source>A is garbage, but a count of 0 does not prove it. The collection must look at the roots.</source>
        <translation>A là rác, nhưng biến đếm bằng 0 chưa chứng tỏ điều đó. Lần thu gom phải xem các gốc.</translation>
    </message>
    <message>
        <source>The deletion barrier</source>
        <translation>Rào cản xóa</translation>
    </message>
    <message>
        <source>The same two stores as in the lost object. This barrier sees the second, which removes an old reference to C.</source>
        <translation>Vẫn hai phép ghi như trong bài đối tượng bị mất. Rào cản này bắt được phép ghi thứ hai, vốn xóa một tham chiếu cũ tới C.</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>Phân mảnh</translation>
    </message>
    <message>
        <source>Nine cells are free, but in three holes of three. The next object needs five in a row.</source>
        <translation>Có chín ô nhớ trống, nhưng chia thành ba lỗ, mỗi lỗ ba ô. Đối tượng kế tiếp cần năm ô liền nhau.</translation>
    </message>
    <message>
        <source>The insertion barrier</source>
        <translation>Rào cản chèn</translation>
    </message>
    <message>
        <source>The same two stores as in the lost object. This barrier sees the first, which makes a new reference to C.</source>
        <translation>Vẫn hai phép ghi như trong bài đối tượng bị mất. Rào cản này bắt được phép ghi thứ nhất, vốn tạo một tham chiếu mới tới C.</translation>
    </message>
    <message>
        <source>A leak and a dangling pointer</source>
        <translation>Rò rỉ và con trỏ lơ lửng</translation>
    </message>
    <message>
        <source>The program dropped A without freeing it, and now it never can: a leak.</source>
        <translation>Chương trình bỏ A mà không giải phóng, và giờ không bao giờ làm được nữa: đó là rò rỉ.</translation>
    </message>
    <message>
        <source>B is freed, yet p and q still point at it: two dangling pointers.</source>
        <translation>B đã được giải phóng nhưng p và q vẫn trỏ tới nó: hai con trỏ lơ lửng.</translation>
    </message>
    <message>
        <source>The cycle that leaks</source>
        <translation>Cấu trúc vòng bị rò rỉ</translation>
    </message>
    <message>
        <source>B and C keep each other&apos;s counts above 0. No root reaches them, and counting will never free them.</source>
        <translation>B và C giữ biến đếm của nhau trên 0. Không gốc nào đi tới được chúng, và đếm tham chiếu sẽ không bao giờ giải phóng chúng.</translation>
    </message>
    <message>
        <source>The lost object</source>
        <translation>Đối tượng bị mất</translation>
    </message>
    <message>
        <source>The program is about to move C from grey B to black A, which the collector will not look at again.</source>
        <translation>Chương trình sắp chuyển C từ B màu xám sang A màu đen, nơi bộ dọn rác sẽ không xem lại.</translation>
    </message>
    <message>
        <source>Marking depth first</source>
        <translation>Đánh dấu theo chiều sâu</translation>
    </message>
    <message>
        <source>A stack finishes one branch before it starts the next. The order changes, and the survivors do not.</source>
        <translation>Ngăn xếp đi hết một nhánh rồi mới sang nhánh khác. Thứ tự thay đổi, còn các đối tượng sống sót thì không.</translation>
    </message>
    <message>
        <source>Marking breadth first</source>
        <translation>Đánh dấu theo chiều rộng</translation>
    </message>
    <message>
        <source>A FIFO worklist visits the tree level by level. Compare with the next lesson, which has the same heap.</source>
        <translation>Danh sách chờ duyệt FIFO duyệt cây theo từng tầng. Hãy so với bài học sau, có cùng heap.</translation>
    </message>
    <message>
        <source>Reuse without copying</source>
        <translation>Tái sử dụng không sao chép</translation>
    </message>
    <message>
        <source>B&apos;s block is on the free list, and nothing has moved. Only an object of size 4 can take it.</source>
        <translation>Khối của B nằm trong danh sách ô trống, và không có gì di chuyển. Chỉ đối tượng kích thước 4 mới lấy được nó.</translation>
    </message>
    <message>
        <source>Old garbage keeps young objects alive</source>
        <translation>Rác già giữ đối tượng trẻ sống</translation>
    </message>
    <message>
        <source>All four objects are garbage, but a young collection takes the old A for live.</source>
        <translation>Cả bốn đối tượng đều là rác, nhưng thu gom thế hệ trẻ coi A già là còn sống.</translation>
    </message>
    <message>
        <source>B and C were even promoted. Only a full collection frees them.</source>
        <translation>B và C thậm chí còn được thăng cấp. Chỉ thu gom toàn bộ mới giải phóng được chúng.</translation>
    </message>
    <message>
        <source>Reachability</source>
        <translation>Đối tượng nào đi tới được</translation>
    </message>
    <message>
        <source>An object is live if a path of references leads to it from a root. E points at a live object, but nothing leads to E.</source>
        <translation>Một đối tượng còn sống nếu có đường tham chiếu dẫn tới nó từ một gốc. E trỏ tới một đối tượng sống, nhưng không gì dẫn tới E.</translation>
    </message>
    <message>
        <source>B has just lost its only path. D still has one, through C.</source>
        <translation>B vừa mất đường đi duy nhất tới nó. D vẫn còn một đường, qua C.</translation>
    </message>
    <message>
        <source>The remembered reference</source>
        <translation>Tham chiếu được ghi nhớ</translation>
    </message>
    <message>
        <source>Tracing never enters an old object. Without the remembered reference, nothing would lead to C.</source>
        <translation>Việc dò tìm không bao giờ đi vào đối tượng già. Nếu không có tham chiếu được ghi nhớ, sẽ không gì dẫn tới C.</translation>
    </message>
    <message>
        <source>A shared object is copied once</source>
        <translation>Đối tượng chung chỉ chép một lần</translation>
    </message>
    <message>
        <source>A and B both point at S. The first to be scanned copies it, and the second finds its forwarding address.</source>
        <translation>A và B cùng trỏ tới S. Đối tượng được duyệt trước sẽ sao chép S, đối tượng sau chỉ thấy địa chỉ chuyển tiếp.</translation>
    </message>
    <message>
        <source>Trial deletion</source>
        <translation>Xóa thử</translation>
    </message>
    <message>
        <source>There are two cycles. Once the references among these objects are subtracted, only the one that a root holds has a count left.</source>
        <translation>Có hai cấu trúc vòng. Sau khi trừ các tham chiếu giữa những đối tượng này, chỉ vòng được gốc giữ mới còn biến đếm.</translation>
    </message>
    <message>
        <source>Cyclic garbage</source>
        <translation>Rác dạng vòng</translation>
    </message>
    <message>
        <source>A growing list</source>
        <translation>Danh sách lớn dần</translation>
    </message>
    <message>
        <source>Mixed sizes</source>
        <translation>Nhiều kích thước</translation>
    </message>
    <message>
        <source>Small objects that last, between others that die: the holes get in the way of large ones.</source>
        <translation>Các đối tượng nhỏ sống lâu xen giữa những đối tượng chết: các lỗ trống cản trở đối tượng lớn.</translation>
    </message>
    <message>
        <source>Short-lived temporaries</source>
        <translation>Đối tượng tạm sống ngắn</translation>
    </message>
    <message>
        <source>A little data that lasts, then a million objects that die at once.</source>
        <translation>Một ít dữ liệu sống lâu, rồi một triệu đối tượng chết ngay.</translation>
    </message>
    <message>
        <source>A long-lived tree with churn</source>
        <translation>Cây sống lâu, dữ liệu thay liên tục</translation>
    </message>
    <message>
        <source>Build the tree level by level, threading its nodes on a ring.</source>
        <translation>Dựng cây theo từng tầng, xâu các nút thành một vòng.</translation>
    </message>
    <message>
        <source>Go round it, replacing data and dropping temporaries. Each round asks for a collection.</source>
        <translation>Đi quanh vòng, thay dữ liệu và bỏ các đối tượng tạm. Mỗi lượt yêu cầu một lần thu gom.</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;New scenario</source>
        <translation>Kịch bản &amp;mới</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Mở tệ&amp;p…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Mở &amp;gần đây</translation>
    </message>
    <message>
        <source>Recover &amp;unsaved text</source>
        <translation>&amp;Khôi phục văn bản chưa lưu</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Lưu t&amp;hành…</translation>
    </message>
    <message>
        <source>Export &amp;this step…</source>
        <translation>Xuất &amp;bước này…</translation>
    </message>
    <message>
        <source>&amp;Export slides, handouts and more…</source>
        <translation>&amp;Xuất trang chiếu, tài liệu phát tay…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Thoát</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>&amp;Copy this step as an image</source>
        <translation>&amp;Sao chép bước này thành ảnh</translation>
    </message>
    <message>
        <source>&amp;Find an object</source>
        <translation>&amp;Tìm đối tượng</translation>
    </message>
    <message>
        <source>&amp;Reset the panels</source>
        <translation>Đặt &amp;lại các khung</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Giao diện</translation>
    </message>
    <message>
        <source>&amp;Animate changes</source>
        <translation>&amp;Hiệu ứng chuyển động</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>Chế độ &amp;trình chiếu</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Phát</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>&amp;Phát hoặc tạm dừng</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>Bước &amp;trước</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Bước &amp;sau</translation>
    </message>
    <message>
        <source>Previous phase</source>
        <translation>Giai đoạn trước</translation>
    </message>
    <message>
        <source>Next phase</source>
        <translation>Giai đoạn sau</translation>
    </message>
    <message>
        <source>Previous statement</source>
        <translation>Câu lệnh trước</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>Câu lệnh sau</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>About this &amp;collector</source>
        <translation>Về &amp;bộ dọn rác này</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Phím tắt</translation>
    </message>
    <message>
        <source>&amp;About Ramasse-miettes</source>
        <translation>Giới &amp;thiệu Ramasse-miettes</translation>
    </message>
</context>
<context>
    <name>picture</name>
    <message>
        <source>Heading</source>
        <translation>Tiêu đề</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Đồ thị</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Bộ nhớ</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Các danh sách</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Mã giả</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Lời giải thích</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Chú giải</translation>
    </message>
    <message>
        <source>root</source>
        <translation>gốc</translation>
    </message>
    <message>
        <source>young</source>
        <translation>trẻ</translation>
    </message>
    <message>
        <source>old</source>
        <translation>già</translation>
    </message>
    <message>
        <source>active</source>
        <translation>đang xét</translation>
    </message>
    <message>
        <source>garbage</source>
        <translation>rác</translation>
    </message>
    <message>
        <source>dangling</source>
        <translation>lơ lửng</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>rỗng</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}: {value}</translation>
    </message>
    <message>
        <source>free cells: {free} of {all} · largest free block: {largest}</source>
        <translation>ô nhớ trống: {free} trên {all} · khối trống lớn nhất: {largest}</translation>
    </message>
    <message>
        <source>cells: {all}</source>
        <translation>số ô nhớ: {all}</translation>
    </message>
    <message>
        <source>free</source>
        <translation>trống</translation>
    </message>
    <message>
        <source>statements executed</source>
        <translation>số câu lệnh đã thực thi</translation>
    </message>
    <message>
        <source>heap size, in cells</source>
        <translation>kích thước heap, tính bằng ô nhớ</translation>
    </message>
    <message>
        <source>Cells in use</source>
        <translation>Ô nhớ đang dùng</translation>
    </message>
    <message>
        <source>Pauses (work in one statement)</source>
        <translation>Tạm dừng (công việc mỗi câu lệnh)</translation>
    </message>
    <message>
        <source>Fragmentation (%)</source>
        <translation>Phân mảnh (%)</translation>
    </message>
    <message>
        <source>Collections, by heap size</source>
        <translation>Số lần thu gom, theo kích thước heap</translation>
    </message>
    <message>
        <source>Work per collection, by heap size</source>
        <translation>Công việc mỗi lần thu gom, theo kích thước heap</translation>
    </message>
    <message>
        <source>live cells</source>
        <translation>ô nhớ còn sống</translation>
    </message>
    <message>
        <source>cells: {all} · height: share in use · colour: state</source>
        <translation>số ô nhớ: {all} · chiều cao: phần đang dùng · màu: trạng thái</translation>
    </message>
    <message>
        <source>freed too early</source>
        <translation>giải phóng quá sớm</translation>
    </message>
    <message>
        <source>hidden while you practise</source>
        <translation>ẩn trong khi luyện tập</translation>
    </message>
    <message>
        <source>{collector} ended early, at statement {turn}: {outcome}.</source>
        <translation>{collector} kết thúc sớm, ở câu lệnh {turn}: {outcome}.</translation>
    </message>
    <message>
        <source>{collector} ended early at the heap sizes with a cross.</source>
        <translation>{collector} kết thúc sớm ở các kích thước heap có dấu chéo.</translation>
    </message>
    <message>
        <source>No collection runs at these sizes.</source>
        <translation>Không có lần thu gom nào ở các kích thước này.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Gen.</source>
        <translation>Thế hệ</translation>
    </message>
    <message>
        <source>Addr.</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Cỡ</translation>
    </message>
    <message>
        <source>Refs</source>
        <translation>Trỏ tới</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Dời</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>old</source>
        <translation>già</translation>
    </message>
    <message>
        <source>young</source>
        <translation>trẻ</translation>
    </message>
    <message>
        <source>from {address}</source>
        <translation>từ {address}</translation>
    </message>
    <message>
        <source>to {address}</source>
        <translation>tới {address}</translation>
    </message>
</context>
<context>
    <name>tabs</name>
    <message>
        <source>Compare</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Quan sát</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Soạn thảo</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Luyện tập</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>First collector</source>
        <translation>Bộ dọn rác thứ nhất</translation>
    </message>
    <message>
        <source>Second collector</source>
        <translation>Bộ dọn rác thứ hai</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Tính</translation>
    </message>
    <message>
        <source>Export the plots…</source>
        <translation>Xuất biểu đồ…</translation>
    </message>
    <message>
        <source>Costs count work in the model, not time. Point at a heading for its meaning, and click it to sort.</source>
        <translation>Chi phí đếm công việc trong mô hình, không phải thời gian. Trỏ vào một tiêu đề để xem ý nghĩa, bấm vào để sắp xếp.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Xuất CSV…</translation>
    </message>
    <message>
        <source>against</source>
        <translation>so với</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Đang so sánh…</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Cạnh nhau</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Chi phí</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Biểu đồ</translation>
    </message>
    <message>
        <source>No heap is prepared.</source>
        <translation>Chưa chuẩn bị heap nào.</translation>
    </message>
    <message>
        <source>{title}, with a heap of {cells} cells</source>
        <translation>{title}, với heap {cells} ô nhớ</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Bộ dọn rác</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Kết cục</translation>
    </message>
    <message>
        <source>Double-click to add an object. Drag its + onto another to add a reference, and drag an arrowhead to change one. Right-click for the name, the size and the rest.</source>
        <translation>Bấm đúp để thêm đối tượng. Kéo dấu + của nó sang đối tượng khác để thêm tham chiếu, kéo đầu mũi tên để đổi tham chiếu. Bấm chuột phải để đặt tên, kích thước và hơn nữa.</translation>
    </message>
    <message>
        <source>Type a scenario here, or build one with the mouse. F1 explains the language. For example:</source>
        <translation>Gõ kịch bản vào đây, hoặc dựng bằng chuột. F1 giải thích ngôn ngữ. Ví dụ:</translation>
    </message>
    <message>
        <source>Starting heap</source>
        <translation>Heap ban đầu</translation>
    </message>
    <message>
        <source>Add an object</source>
        <translation>Thêm đối tượng</translation>
    </message>
    <message>
        <source>Add a root</source>
        <translation>Thêm gốc</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Nội dung</translation>
    </message>
    <message>
        <source>A figure for each step</source>
        <translation>Mỗi bước một hình</translation>
    </message>
    <message>
        <source>A handout</source>
        <translation>Tài liệu phát tay</translation>
    </message>
    <message>
        <source>A worksheet and its key</source>
        <translation>Phiếu bài tập và đáp án</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation>Ảnh SVG</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Ảnh PNG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Tài liệu PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Trang web</translation>
    </message>
    <message>
        <source>Table (CSV)</source>
        <translation>Bảng (CSV)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Các bước</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Bước này</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Tất cả các bước</translation>
    </message>
    <message>
        <source>A range</source>
        <translation>Một khoảng</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Khoảng</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Same as the window</source>
        <translation>Giống cửa sổ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Đen trắng</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Tỉ lệ</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Nền trong suốt</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Khổ giấy</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Letter (Mỹ)</translation>
    </message>
    <message>
        <source>Steps to a page</source>
        <translation>Số bước mỗi trang</translation>
    </message>
    <message>
        <source>Exam variants</source>
        <translation>Số mã đề</translation>
    </message>
    <message>
        <source>None: this scenario</source>
        <translation>Không: dùng kịch bản này</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Hạt giống đầu</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Các khung</translation>
    </message>
    <message numerus="yes">
        <source>This makes %n file(s).</source>
        <translation>
            <numerusform>Sẽ tạo %n tệp.</numerusform>
        </translation>
    </message>
    <message>
        <source>An export is still running. Wait for it, or cancel it.</source>
        <translation>Một lần xuất vẫn đang chạy. Hãy chờ hoặc hủy nó.</translation>
    </message>
    <message numerus="yes">
        <source>This will replace %n existing file(s), such as {file}. Go on?</source>
        <translation>
            <numerusform>Đã có %n tệp, trong đó có {file}. Thay thế chứ?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s), starting with {file}.</source>
        <translation>
            <numerusform>Đã xuất %n tệp: {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>This step is on the clipboard, as an image.</source>
        <translation>Bước này đã được chép vào bảng tạm dưới dạng ảnh.</translation>
    </message>
    <message>
        <source>Graph of the heap</source>
        <translation>Đồ thị của heap</translation>
    </message>
    <message>
        <source>Root {name}, pointing at {target}</source>
        <translation>Gốc {name}, trỏ tới {target}</translation>
    </message>
    <message>
        <source>Object {name}, {state}, pointing at {targets}</source>
        <translation>Đối tượng {name}, {state}, trỏ tới {targets}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Tên mới:</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích thước</translation>
    </message>
    <message>
        <source>Size, in cells:</source>
        <translation>Kích thước, tính bằng ô nhớ:</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Đổi tên…</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>Trỏ tới</translation>
    </message>
    <message>
        <source>Set the size…</source>
        <translation>Đặt kích thước…</translation>
    </message>
    <message>
        <source>Make it young</source>
        <translation>Chuyển thành trẻ</translation>
    </message>
    <message>
        <source>Make it old</source>
        <translation>Chuyển thành già</translation>
    </message>
    <message>
        <source>Add a field pointing at</source>
        <translation>Thêm trường trỏ tới</translation>
    </message>
    <message>
        <source>Field {name}</source>
        <translation>Trường {name}</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>Bỏ trường này</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Ý tưởng</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>Chi phí</translation>
    </message>
    <message>
        <source>Strengths</source>
        <translation>Điểm mạnh</translation>
    </message>
    <message>
        <source>Weaknesses</source>
        <translation>Điểm yếu</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Chủ đề</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Trợ giúp</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Chương trình thử tải</translation>
    </message>
    <message>
        <source>Usage: miettes [FILE]

Opens the window, on a .heap file if one is given. miettes-cli does the same work with no display.</source>
        <translation>Cách dùng: miettes [TỆP]

Mở cửa sổ, với tệp .heap nếu có. miettes-cli làm cùng công việc mà không cần màn hình.</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Đang chuẩn bị…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Đang xuất…</translation>
    </message>
    <message>
        <source>Open it in the editor</source>
        <translation>Mở trong trình soạn thảo</translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation>Mở kịch bản</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Kịch bản</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>Form and lessons</source>
        <translation>Biểu mẫu và bài học</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Đối tượng</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Thuật toán</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Chương trình</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Bộ nhớ</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Chú giải</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Phóng to</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Thu nhỏ</translation>
    </message>
    <message>
        <source>Fit the graph</source>
        <translation>Vừa khung đồ thị</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Đầu</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Cuối</translation>
    </message>
    <message>
        <source>Ramasse-miettes {version} steps through garbage collectors, forwards and backwards.

It uses Qt {qt} under the GNU LGPL, version 3. The French and Vietnamese texts are model-written.</source>
        <translation>Ramasse-miettes {version} cho xem từng bước của các bộ dọn rác, tiến và lùi.

Phần mềm dùng Qt {qt} theo giấy phép GNU LGPL, phiên bản 3. Phần chữ tiếng Pháp và tiếng Việt do mô hình ngôn ngữ viết.</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, and double-click to see it all.</source>
        <translation>Lăn chuột để phóng to, kéo để dịch chuyển, bấm đúp để xem toàn bộ.</translation>
    </message>
    <message>
        <source>Object {name}: address {address}, size {size}</source>
        <translation>Đối tượng {name}: địa chỉ {address}, kích thước {size}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Lưu thành</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Hạt giống</translation>
    </message>
    <message>
        <source>Open this exercise</source>
        <translation>Mở bài tập này</translation>
    </message>
    <message>
        <source>New exercise</source>
        <translation>Bài tập mới</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Câu trả lời của bạn</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Giữ lại</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>Giải phóng</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Làm lại từ đầu</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Dừng ở đây</translation>
    </message>
    <message>
        <source>No object has that name.</source>
        <translation>Không có đối tượng nào mang tên đó.</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>Hãy gõ một số nguyên.</translation>
    </message>
    <message>
        <source>Ask for a new exercise, or prepare a heap in the first tab.</source>
        <translation>Hãy lấy một bài tập mới, hoặc chuẩn bị heap ở thẻ đầu tiên.</translation>
    </message>
    <message>
        <source>Score: {right} out of {asked}</source>
        <translation>Điểm: {right} trên {asked}</translation>
    </message>
    <message>
        <source>Click the object, or type its name</source>
        <translation>Bấm vào đối tượng, hoặc gõ tên nó</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>Gõ một số</translation>
    </message>
    <message>
        <source>Finished. Your score is {right} out of {asked}.</source>
        <translation>Đã xong. Điểm của bạn là {right} trên {asked}.</translation>
    </message>
    <message>
        <source>Text of the scenario</source>
        <translation>Văn bản của kịch bản</translation>
    </message>
    <message>
        <source>The scenario has unsaved changes. Save them?</source>
        <translation>Kịch bản có thay đổi chưa lưu. Bạn có muốn lưu không?</translation>
    </message>
    <message>
        <source>Another program has changed this file. Replace its version with yours?</source>
        <translation>Một chương trình khác đã thay đổi tệp này. Thay bản đó bằng bản của bạn chứ?</translation>
    </message>
    <message>
        <source>This file has bytes that are not UTF-8, and saving will lose them. Save anyway?</source>
        <translation>Tệp này có những byte không phải UTF-8, và khi lưu chúng sẽ mất. Vẫn lưu chứ?</translation>
    </message>
    <message>
        <source>Your unsaved text has been recovered.</source>
        <translation>Văn bản chưa lưu của bạn đã được khôi phục.</translation>
    </message>
    <message>
        <source>Another program has changed {file}.</source>
        <translation>Một chương trình khác đã thay đổi {file}.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Tải lại</translation>
    </message>
    <message>
        <source>Reload the file, and lose your unsaved changes?</source>
        <translation>Tải lại tệp và bỏ các thay đổi chưa lưu của bạn chứ?</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Cách thu gom</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Bộ nhớ heap</translation>
    </message>
    <message>
        <source>Two cycles</source>
        <translation>Hai cấu trúc vòng</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Ngẫu nhiên</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Gốc</translation>
    </message>
    <message>
        <source>Number of objects</source>
        <translation>Số đối tượng</translation>
    </message>
    <message>
        <source>Prepare heap</source>
        <translation>Chuẩn bị heap</translation>
    </message>
    <message>
        <source>Clear result</source>
        <translation>Xóa kết quả</translation>
    </message>
    <message>
        <source>No root</source>
        <translation>Không có gốc</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>tự động</translation>
    </message>
    <message>
        <source>The form differs from the heap shown. Prepare the heap to apply it.</source>
        <translation>Biểu mẫu khác với heap đang hiện. Hãy chuẩn bị heap để áp dụng.</translation>
    </message>
    <message>
        <source>Statement {turn} of {turns}: {statement}</source>
        <translation>Câu lệnh {turn} trên {turns}: {statement}</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Các danh sách</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Phát</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Dòng thời gian</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)/s</source>
        <translation>
            <numerusform>%n bước/giây</numerusform>
        </translation>
    </message>
    <message>
        <source>of {last}</source>
        <translation>trên {last}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Find an object</source>
        <translation>Tìm đối tượng</translation>
    </message>
    <message>
        <source>No object has that name at this step.</source>
        <translation>Ở bước này không có đối tượng nào mang tên đó.</translation>
    </message>
    <message>
        <source>Prepare a heap, choose a lesson, or open a scenario.</source>
        <translation>Hãy chuẩn bị một heap, chọn một bài học hoặc mở một kịch bản.</translation>
    </message>
    <message>
        <source>Click a point to see that moment side by side. In a long run, a band spans the least and the most cells in use. Collections that the program asks for count at every heap size.</source>
        <translation>Bấm vào một điểm để xem thời điểm đó ở cả hai bên. Với lần chạy dài, dải màu trải từ số ô nhớ đang dùng ít nhất tới nhiều nhất. Các lần thu gom do chương trình yêu cầu được tính ở mọi kích thước heap.</translation>
    </message>
    <message>
        <source>Have the program set it to null</source>
        <translation>Cho chương trình gán thành null</translation>
    </message>
    <message>
        <source>Set the size of every object…</source>
        <translation>Đặt kích thước cho mọi đối tượng…</translation>
    </message>
    <message>
        <source>This is not the text in the editor, which has an error. {error}</source>
        <translation>Đây không phải văn bản trong trình soạn thảo, vì văn bản đó có lỗi. {error}</translation>
    </message>
    <message>
        <source>The form chooses another collector or other options than the text does. Write them into the scenario?</source>
        <translation>Biểu mẫu chọn bộ dọn rác hoặc tùy chọn khác với văn bản. Ghi chúng vào kịch bản chứ?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Không lưu</translation>
    </message>
    <message>
        <source>An export is still running. Quit without it?</source>
        <translation>Việc xuất vẫn đang chạy. Hủy việc xuất và thoát?</translation>
    </message>
    <message>
        <source>A large heap: only what is near the selected object is shown. Escape deselects it.</source>
        <translation>Heap lớn: chỉ hiện vùng lân cận của đối tượng được chọn. Nhấn Esc để bỏ chọn.</translation>
    </message>
    <message>
        <source>A large heap: only what is near the active object is shown.</source>
        <translation>Heap lớn: chỉ hiện vùng lân cận của đối tượng đang xét.</translation>
    </message>
    <message>
        <source>Some text was left unsaved last time.</source>
        <translation>Lần trước có văn bản chưa được lưu.</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Khôi phục</translation>
    </message>
    <message numerus="yes">
        <source>%n numbered image(s) from before, such as {file}, would remain among the new ones. Another name would keep them apart.</source>
        <translation>
            <numerusform>%n ảnh đánh số cũ, trong đó có {file}, sẽ còn lẫn giữa các ảnh mới. Đặt tên khác sẽ tránh được việc này.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export anyway?</source>
        <translation>Vẫn xuất chứ?</translation>
    </message>
    <message>
        <source>The export was cancelled. No file was changed.</source>
        <translation>Đã hủy việc xuất. Không tệp nào thay đổi.</translation>
    </message>
    <message>
        <source>Leave out objects freed earlier</source>
        <translation>Bỏ đối tượng đã giải phóng từ trước</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Dấu phân cách</translation>
    </message>
    <message>
        <source>As in this language</source>
        <translation>Theo ngôn ngữ</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Dấu phẩy</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Dấu chấm phẩy</translation>
    </message>
    <message>
        <source>CSV with commas</source>
        <translation>CSV dùng dấu phẩy</translation>
    </message>
    <message>
        <source>CSV with semicolons</source>
        <translation>CSV dùng dấu chấm phẩy</translation>
    </message>
    <message>
        <source>miettes opens one file, so “{value}” is left out.</source>
        <translation>miettes chỉ mở một tệp, nên “{value}” bị bỏ qua.</translation>
    </message>
    <message>
        <source>That text could not be recovered.</source>
        <translation>Không thể khôi phục văn bản đó.</translation>
    </message>
    <message>
        <source>The scenario&apos;s file has been moved or deleted. Save its text?</source>
        <translation>Tệp của kịch bản đã bị di chuyển hoặc xóa. Lưu văn bản của nó?</translation>
    </message>
    <message>
        <source>{file} has an error. {error}</source>
        <translation>{file} có lỗi. {error}</translation>
    </message>
    <message>
        <source>This is not the text in the editor, which has not been run yet.</source>
        <translation>Đây không phải văn bản trong trình soạn thảo, vì văn bản đó chưa được chạy.</translation>
    </message>
    <message>
        <source>{file} has been moved or deleted. Its text is still here, unsaved.</source>
        <translation>{file} đã bị di chuyển hoặc xóa. Văn bản của tệp vẫn còn ở đây, chưa được lưu.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Lưu lại</translation>
    </message>
    <message>
        <source>Nothing was exported, because the text has an error. {error}</source>
        <translation>Chưa xuất gì cả, vì văn bản có lỗi. {error}</translation>
    </message>
    <message>
        <source>Nothing was exported, because the text has not been run yet.</source>
        <translation>Chưa xuất gì cả, vì văn bản chưa được chạy.</translation>
    </message>
    <message>
        <source>Line {line}: {statement}</source>
        <translation>Dòng {line}: {statement}</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the program depend(s) on {name}. Remove it/them too?</source>
        <translation>
            <numerusform>%n dòng của chương trình phụ thuộc vào {name}. Xóa luôn chứ?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) of the program depend(s) on this field of {name}. Remove it/them too?</source>
        <translation>
            <numerusform>%n dòng của chương trình phụ thuộc vào trường này của {name}. Xóa luôn chứ?</numerusform>
        </translation>
    </message>
</context>
</TS>
